// Which puzzle Express serves next. It follows from the rating, the aim and how many have been tried,
// so a reload or a Quit before the first move brings the same one back.
import type { Puzzle, PuzzleRequest } from '../../../engine/contract/express.ts';
import type { Stars } from '../../../engine/contract/mode.ts';
import { requestFor } from '../../../engine/express.ts';
import { hash } from '../../../engine/hash.ts';
import { rate } from '../../../engine/rating.ts';
import type { Standing } from '../../../storage/results/ratings.ts';
import type { Surroundings } from '../origins/kind.ts';
import { newSeed } from '../seed.ts';
import { findSecondLook } from './second-look.ts';

/** One puzzle in this many may be a second look. */
const SECOND_LOOK_EVERY = 5;
const SECOND_LOOK_SECONDS = 30;

/** Enough for every way in which the puzzle in play can end, in each game of a trip. */
const REMEMBERED = 20;
const dealt = new Map<string, Promise<Puzzle>>();

function dealOnce({ entry, game }: Surroundings, request: PuzzleRequest): Promise<Puzzle> {
  const key = JSON.stringify([entry.id, request]);
  if (!dealt.has(key)) {
    const dealing = game.express.deal(request);
    dealt.set(key, dealing);
    dealing.catch(() => dealt.delete(key));
    if (dealt.size > REMEMBERED) dealt.delete(dealt.keys().next().value!);
  }
  return dealt.get(key)!;
}

function requestAt(
  around: Surroundings,
  standing: Pick<Standing, 'rating' | 'tried'>,
  only?: string,
  meeting: string[] = [],
) {
  const { entry, settings } = around;
  if (!settings.current.expressSeed) settings.change({ expressSeed: newSeed() || 1 });
  const { expressSeed, aim } = settings.current;
  const met = entry.express.twists
    .map(({ id }) => id)
    .filter((id) => meeting.includes(id) || settings.current.met.includes(`${entry.id}/${id}`));
  const seed = hash([expressSeed, entry.id, standing.tried, aim, only].join('/'));
  return requestFor(entry.express, { rating: standing.rating.points, aim, met, only }, seed);
}

export interface Served extends Omit<Puzzle, 'difficulty'> {
  standing: Standing;
  /** A second look has none, and is not rated. */
  difficulty?: number;
  /** What it is a second look at. */
  look?: string;
}

/** `only` is the one twist that More like these has asked for. */
export async function nextPuzzle(around: Surroundings, only?: string): Promise<Served> {
  const standing = await around.store.attempts.standing(around.entry.id);
  const isDue = only === undefined && (standing.tried + 1) % SECOND_LOOK_EVERY === 0;
  const look = isDue && (await findSecondLook(around));
  if (look) return { ...look, standing, seconds: SECOND_LOOK_SECONDS };
  return { ...(await dealOnce(around, requestAt(around, standing, only))), standing };
}

/** Deals what follows the puzzle in play, however it ends. A settled rating needs only one or two. */
export async function dealAfter(
  around: Surroundings,
  { difficulty, twists, only }: { difficulty?: number; twists: string[]; only?: string },
): Promise<void> {
  const { rating, tried } = await around.store.attempts.standing(around.entry.id);
  for (const stars of [3, 2, 1, 0] satisfies Stars[]) {
    const after = difficulty === undefined ? rating : rate(rating, difficulty, stars);
    await dealOnce(around, requestAt(around, { rating: after, tried: tried + 1 }, only, twists));
  }
}
