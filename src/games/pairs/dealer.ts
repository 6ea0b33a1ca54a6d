import type { Dealer, Options } from '../../engine/game.ts';
import { parseSeeded, seeded, shuffled } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FACES } from './faces.ts';
import { opponentOf, playersOf } from './options.ts';
import { otherSeat, sideOf, sides, type Deal, type Match, type State } from './rules.ts';

const DAILY_SIDE = 6;

function dealTiles(side: number, seed: number): number[] {
  const random = seeded(seed, 'tiles', side);
  const faces = shuffled([...Array(FACES).keys()], random);
  // Only the largest board runs out of faces, and goes round again.
  const tiles = Array.from({ length: side * side }, (_, at) => faces[Math.floor(at / 2) % FACES]!);
  return shuffled(tiles, random);
}

function readSide(text: string | undefined): number {
  const side = sides.find((side) => String(side) === text);
  if (!side) throw new Refusal('The board’s side must be an even number from 4 to 10.');
  return side;
}

const solo = (side: number, seed: number): Deal => ({
  seed,
  tiles: dealTiles(side, seed),
  match: null,
});

function matchOf(options: Options, previous?: Deal): Match | null {
  const opponent = opponentOf(options);
  const starter = previous?.match ? otherSeat(previous.match.starter) : 0;
  return opponent && { opponent, players: playersOf(options, opponent), starter };
}

export const dealer = {
  deal: (options, seed, previous?): Deal => ({
    ...solo(readSide(options.side), seed),
    match: matchOf(options, previous?.finished ? previous.deal : undefined),
  }),
  daily: (seed) => solo(DAILY_SIDE, seed),
  fromLink(text) {
    const { option, seed } = parseSeeded(text, '6-123456');
    return solo(readSide(option), seed);
  },
  toLink: (deal) => `${sideOf(deal)}-${deal.seed}`,
} satisfies Dealer<Deal, State>;
