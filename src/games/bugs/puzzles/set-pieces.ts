// The waves that Express puzzles are made of.
import type { BugKind } from '../model/creatures.ts';
import type { Squad } from './squads.ts';

/** What a wave is made from. Its squads count their beats and doors from 0. */
export interface Troop {
  kind: BugKind;
  count: number;
  /** The beats between two bugs in file that one tap cannot both catch. */
  gap: number;
  /** How many doors the table has. */
  doors: number;
}

type SetPiece = (troop: Troop) => Squad[];

const squad = (kind: BugKind, count: number, more: Partial<Squad>): Squad => ({
  ...{ kind, count, beat: 0, gap: 0, door: 0, stride: 0 },
  ...more,
});

const larger = (count: number) => Math.ceil(count / 2);
const smaller = (count: number) => Math.floor(count / 2);

/** The ants of a feint or a chase set out this many gaps after the bugs that draw the eye. */
const HEAD_START = 1.5;

export const setPieces = {
  /** One behind another. */
  file: ({ kind, count, gap }) => [squad(kind, count, { gap })],
  /** Side by side. */
  rank: ({ kind, count }) => [squad(kind, count, { stride: 2 })],
  /** Along the edge, one after another. */
  sweep: ({ kind, count, gap }) => [squad(kind, count, { gap: larger(gap), stride: 2 })],
  /** An arrowhead. */
  wedge: ({ kind, count, gap }) => [
    squad(kind, larger(count), { gap: larger(gap), stride: 2 }),
    squad(kind, smaller(count), { beat: larger(gap), gap: larger(gap), door: -2, stride: -2 }),
  ],
  /** From two doors far apart, in turn. */
  pincer: ({ kind, count, gap, doors }) => [
    squad(kind, count, { gap: larger(gap), stride: smaller(doors) }),
  ],
  /** From all sides at once. */
  siege: ({ kind, count, doors }) => [
    squad(kind, count, { stride: Math.max(1, Math.floor(doors / count)) }),
  ],
  /** Twice as many, in pairs that one well-placed tap catches. */
  huddle: ({ kind, count, gap }) => [
    squad(kind, count, { gap: gap + 2 }),
    squad(kind, count, { gap: gap + 2, door: 1 }),
  ],
  /** A row draws the eye, and ants slip in on the far side. */
  feint: ({ kind, count, gap, doors }) => [
    squad(kind, larger(count), { stride: 2 }),
    squad('ant', smaller(count), {
      beat: Math.round(HEAD_START * gap),
      gap: larger(gap),
      door: smaller(doors),
    }),
  ],
  /** Ants overtake a row from behind, so the last to enter is the first to squash. */
  chase: ({ kind, count, gap }) => [
    squad(kind, larger(count), { stride: 2 }),
    squad('ant', smaller(count), { beat: Math.round(HEAD_START * gap), door: 1, stride: 2 }),
  ],
} satisfies Record<string, SetPiece>;

export type SetPieceName = keyof typeof setPieces;

/** The set pieces that show each kind at its best. */
export const piecesFor = {
  bee: ['rank', 'wedge', 'siege', 'huddle', 'feint', 'chase'],
  ladybug: ['sweep', 'wedge', 'pincer', 'huddle', 'feint', 'chase'],
  ant: ['file', 'sweep', 'pincer'],
  beetle: ['rank', 'wedge', 'pincer', 'siege', 'chase'],
  fly: ['sweep', 'pincer', 'siege', 'rank'],
  marcher: ['sweep', 'pincer', 'siege'],
  thief: ['sweep', 'pincer', 'siege'],
  firefly: ['rank', 'sweep', 'siege', 'wedge', 'feint'],
  caterpillar: ['sweep', 'pincer', 'siege', 'feint'],
} satisfies Partial<Record<BugKind, SetPieceName[]>>;

export type Trooper = keyof typeof piecesFor;
