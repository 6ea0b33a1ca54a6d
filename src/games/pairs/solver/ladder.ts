// The simulated players that rate Express's puzzles: one for every rating.
import type { Random } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import { colourOf } from '../model/faces.ts';
import { simulate } from './simulation.ts';

/**
 * The tiles held in mind on average, at ratings of 400, 800 and so on. The rungs are spaced so that
 * a hundred points change the stars about as much as `expectedScore` says.
 */
const SPANS = [1.6, 3.2, 5.2, 7.6, 10.3, 13.3];
const RUNG = 400;

/** Signs that share a colour with two others or more are assumed to be this much harder to hold. */
const LOOK_ALIKES = 0.9;

export function spanAt(rating: number): number {
  const below = Math.min(Math.max(Math.floor(rating / RUNG) - 1, 0), SPANS.length - 2);
  const along = rating / RUNG - 1 - below;
  return SPANS[below]! + along * (SPANS[below + 1]! - SPANS[below]!);
}

function looksAlike({ deck, tiles }: Deal): boolean {
  const faces = [...new Set(tiles.filter((face) => face !== null))];
  return deck === 'signs' && faces.length >= 3 * new Set(faces.map(colourOf)).size;
}

/** Plays a deal at a rating. Attention wanders, so each turn has room for 70% to 130% of the span. */
export function playAt(rating: number, deal: Deal, random: Random): ReturnType<typeof simulate> {
  const span = spanAt(rating) * (looksAlike(deal) ? LOOK_ALIKES : 1);
  return simulate(deal, () => Math.max(1, Math.round((span * random(70, 130)) / 100)), random);
}
