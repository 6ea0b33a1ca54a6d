import type { Dealer, Options } from '../../../engine/contract/game.ts';
import { parseSeeded, seeded, shuffled } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { nextStarter, type Seat } from '../../../engine/seats.ts';
import { habitOf, strengths, type Strength } from './habit.ts';
import type { Deal, Deck } from './deal.ts';
import { FACES } from './faces.ts';
import { fromPuzzleLink, toPuzzleLink } from './puzzle-link.ts';
import type { State } from './rules.ts';
import { DAILY_SIDE, freeMarks, sides, type Side } from './stars.ts';

/** Marks the travel deck in link text, as in `6t-123456`. */
const TRAVEL = 't';

function dealTiles(side: number, seed: number): number[] {
  const random = seeded(seed, 'tiles', side);
  const faces = shuffled([...Array(FACES).keys()], random);
  // Only 10×10 has more pairs than there are faces, so only it repeats some.
  const tiles = Array.from({ length: side * side }, (_, at) => faces[Math.floor(at / 2) % FACES]!);
  return shuffled(tiles, random);
}

function readSide(text: string | undefined): Side {
  const side = sides.find((side) => String(side) === text);
  if (!side) throw new Refusal('pairs.link.side');
  return side;
}

export const soloDeal = (side: Side, seed: number, deck: Deck = 'signs'): Deal => ({
  seed,
  variant: String(side),
  columns: side,
  tiles: dealTiles(side, seed),
  matchSize: 2,
  deck,
  glimpse: null,
  match: null,
  marks: freeMarks.solo[side],
  lesson: null,
});

/** Turns a Solo deal of free play into a match on the same tiles. */
export function asMatch(
  solo: Deal,
  opponent: 'two' | Strength,
  [first, second]: [string, string],
  starter: Seat,
): Deal {
  const habit = opponent === 'two' ? null : habitOf(opponent, solo.tiles.length);
  return {
    ...solo,
    variant: opponent,
    match: { opponent, habit, players: [first, habit ? null : second], starter },
    marks: habit && freeMarks.computer[solo.columns as Side],
  };
}

/** Null for Solo. */
export function opponentOf({ mode, strength }: Options): 'two' | Strength | null {
  if (mode === 'computer') return strengths.find((one) => one === strength) ?? 'normal';
  return mode === 'two' ? mode : null;
}

export const dealer = {
  deal(options, seed, previous?): Deal {
    const { side, deck, first = '', second = '' } = options;
    const solo = soloDeal(readSide(side), seed, deck === 'travel' ? deck : 'signs');
    const opponent = opponentOf(options);
    const starter = nextStarter(previous?.deal.match?.starter, previous?.finished);
    return opponent ? asMatch(solo, opponent, [first, second], starter) : solo;
  },
  daily: (seed) => soloDeal(DAILY_SIDE, seed),
  fromLink(text) {
    const { option, seed } = parseSeeded(text, '6-123456');
    return option.endsWith(TRAVEL)
      ? soloDeal(readSide(option.slice(0, -1)), seed, 'travel')
      : soloDeal(readSide(option), seed);
  },
  toLink: ({ columns, deck, seed }) => `${columns}${deck === 'travel' ? TRAVEL : ''}-${seed}`,
  toPuzzleLink,
  fromPuzzleLink,
  seedOf: ({ seed }) => seed,
} satisfies Dealer<Deal, State>;
