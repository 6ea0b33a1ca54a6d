// The text of a `/deal/2/` link. Its fields, with dashes between, are the columns, the size of a match
// with the deck's initial, the tiles, the three marks, the seed, and then any glimpse and any rival:
// `3-2t-ab_cabc__-4-2-1-77-g16_1b-goldfish`.
import { read } from '../../../engine/parse.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { EXPRESS, type Deal } from './deal.ts';
import { asRival, habitOn } from './rivals.ts';
import { canBeCleared, dealSchema, MOST_ACROSS } from './schema.ts';

/** One letter for each face, in order. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN';
const HOLE = '_';

const FORM =
  /^(\d+)-([23])([st])-([a-zA-N_]+)-(\d+)-(\d+)-(\d+)-(\d+)(?:-g(\d+)_([\da-f]+))?(?:-([a-z]+))?$/;

/** A set of tiles is written in hexadecimal, with the lowest bit for the first tile. */
const toMask = (tiles: readonly number[]) =>
  tiles.reduce((mask, tile) => mask | (1n << BigInt(tile)), 0n).toString(16);

const fromMask = (mask: string) =>
  [...BigInt(`0x${mask}`).toString(2)].reverse().flatMap((bit, tile) => (bit === '1' ? tile : []));

export function toPuzzleLink(deal: Deal): string | null {
  const { columns, matchSize, deck, tiles, mostSlips, marks, seed, glimpse, match } = deal;
  if (mostSlips === undefined || !marks) return null;
  return [
    columns,
    `${matchSize}${deck[0]}`,
    tiles.map((face) => (face === null ? HOLE : LETTERS[face])).join(''),
    mostSlips,
    ...marks,
    seed,
    ...(glimpse ? [`g${glimpse.beats}_${toMask(glimpse.tiles)}`] : []),
    ...(match ? [match.opponent] : []),
  ].join('-');
}

export function fromPuzzleLink(text: string): Deal {
  const [, across, size, deck, letters, one, two, three, seed, beats, mask, opponent] =
    FORM.exec(text) ?? [];
  const rival = asRival(opponent);
  if (!letters || (opponent && !rival)) throw new Refusal('pairs.link.unsound');
  const columns = Number(across);
  if (columns > MOST_ACROSS || letters.length > MOST_ACROSS * (columns || MOST_ACROSS)) {
    throw new Refusal('pairs.link.large', { most: MOST_ACROSS });
  }

  const deal: Deal = {
    seed: Number(seed),
    variant: EXPRESS,
    columns,
    tiles: [...letters].map((letter) => (letter === HOLE ? null : LETTERS.indexOf(letter))),
    matchSize: size === '3' ? 3 : 2,
    deck: deck === 't' ? 'travel' : 'signs',
    glimpse: mask ? { tiles: fromMask(mask), beats: Number(beats) } : null,
    match: rival && {
      opponent: rival,
      habit: habitOn(rival, columns, letters.length),
      players: null,
      starter: 0,
    },
    marks: [Number(two), Number(three)],
    mostSlips: Number(one),
    lesson: null,
  };
  if (!canBeCleared(deal)) throw new Refusal('pairs.link.unwinnable');
  if (!read(dealSchema, deal)) throw new Refusal('pairs.link.unsound');
  return deal;
}
