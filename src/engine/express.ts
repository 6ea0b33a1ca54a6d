// Which puzzle Express asks a game for.
import type { ExpressEntry, PuzzleRequest } from './contract/express.ts';
import { seeded, shuffled } from './random.ts';

/** How far from the player's rating each choice aims. At Normal they earn about two stars in three. */
export const AIMS = { easier: -300, normal: -100, harder: 100 };
export type Aim = keyof typeof AIMS;

/** How far above its own threshold a twist is served together with another. */
const COMBINED_AFTER = 200;

/** Difficulties are asked for in steps, so that a small change of rating finds its puzzle dealt. */
const STEP = 50;

export interface Wish {
  rating: number;
  aim: Aim;
  /** The game's twists that the player has met. */
  met: readonly string[];
  /** From More like these: the one twist to serve, or '' for none. */
  only?: string;
}

export function requestFor(
  { range, twists, lean = 0 }: ExpressEntry,
  wish: Wish,
  seed: number,
): PuzzleRequest {
  const aimed = STEP * Math.round((wish.rating + AIMS[wish.aim] + lean) / STEP);
  const difficulty = Math.min(Math.max(aimed, range[0]), range[1]);
  const request = (...ids: string[]) => ({ difficulty, twists: ids, seed });
  if (wish.only !== undefined) return wish.only ? request(wish.only) : request();

  const random = seeded(seed, 'twists');
  const arrived = twists.filter(({ from }) => from <= difficulty);
  // One puzzle in four stays plain, and a twist is first met alone.
  if (!arrived.length || !random(0, 3)) return request();
  const unmet = arrived.find(({ id }) => !wish.met.includes(id));
  if (unmet) return request(unmet.id);

  const [first, second] = shuffled(arrived, random);
  const combine = second && Math.max(first!.from, second.from) + COMBINED_AFTER <= difficulty;
  return combine && random(0, 1) ? request(first!.id, second.id) : request(first!.id);
}
