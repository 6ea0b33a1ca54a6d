// One Express board of a given size, before its marks are known.
import type { PuzzleRequest } from '../../../engine/contract/express.ts';
import { seeded, shuffled, type Random } from '../../../engine/random.ts';
import { EXPRESS, type Deal, type Glimpse } from '../model/deal.ts';
import { colours, DIGITS } from '../model/faces.ts';
import { BEAT_MS } from '../model/glimpse.ts';
import { habitOn, rivalIds, type RivalId } from '../model/rivals.ts';
import { spanAt } from '../solver/ladder.ts';
import { generate } from './generate.ts';
import { figureIn, outlineOf, type Outline } from './shapes.ts';

const LOOK_ALIKES_FROM = 1100;
/** A glimpse lasts this long for each tile, and a little more. */
const GLIMPSE_MS_A_TILE = 600;

/** Rivals who forget nothing would sweep a beginner's board. */
const rivalsFrom: Partial<Record<RivalId, number>> = { parrot: 900, fox: 1300, owl: 1500 };

function chooseRival(difficulty: number, { columns, filled }: Outline, random: Random): RivalId {
  const hasCorners = habitOn('crab', columns, filled.length).places?.every((at) => filled[at]);
  const suits = (rival: RivalId) =>
    (rivalsFrom[rival] ?? 0) <= difficulty &&
    (rival !== 'crab' || hasCorners) &&
    (rival !== 'flamingo' || columns % 2 === 0);
  return shuffled(rivalIds, random).find(suits)!;
}

/** A figure of about as many tiles as the player can hold, or else one tile of each face. */
function chooseGlimpse(deal: Deal, outline: Outline, span: number, random: Random): Glimpse {
  const places = [...deal.tiles.keys()].filter((tile) => outline.filled[tile]);
  const oneOfEach = new Map(shuffled(places, random).map((tile) => [deal.tiles[tile], tile]));
  const tiles =
    oneOfEach.size <= 1.5 * span && !random(0, 2)
      ? [...oneOfEach.values()].sort((a, b) => a - b)
      : figureIn(outline, Math.max(4, Math.round((span * random(80, 150)) / 100)), random);
  const seconds = 1 + Math.round((tiles.length * GLIMPSE_MS_A_TILE) / 1000);
  return { tiles, beats: (seconds * 1000) / BEAT_MS };
}

export const matchSizeOf = ({ twists }: PuzzleRequest): 2 | 3 =>
  twists.includes('triples') ? 3 : 2;

export function compose(request: PuzzleRequest, matches: number): Deal {
  const { difficulty, twists, seed } = request;
  const matchSize = matchSizeOf(request);
  const random = seeded(seed, 'board', matches);
  const outline = outlineOf(matches * matchSize, random);
  const { columns, filled } = outline;

  const rival = twists.includes('rivals') ? chooseRival(difficulty, outline, random) : null;
  const habit = rival && habitOn(rival, columns, filled.length);
  const alike = rival === 'chameleon' || (difficulty >= LOOK_ALIKES_FROM && !random(0, 2));
  const places = filled.map((tile) => (tile ? 'o' : '.')).join('');
  const spec = {
    shape: places.match(new RegExp(`.{${columns}}`, 'g'))!.join(' '),
    // A rival who notes colours or numbers needs the deck that has them.
    deck: habit?.notes || random(0, 4) < 2 ? ('signs' as const) : ('travel' as const),
    colours: alike ? Math.max(2, Math.ceil(matches / DIGITS)) : colours.length,
    matchSize,
    ...(rival && habit && { rival: { id: rival, habit } }),
  };
  const deal = { ...generate({ ...spec, marks: [0, 0] }, seed), variant: EXPRESS };
  if (!twists.includes('glimpse')) return deal;
  return { ...deal, glimpse: chooseGlimpse(deal, outline, spanAt(difficulty), random) };
}
