/** The steps at which a finished round went wrong. */
import type { Solution } from '../../model/cells.ts';
import type { Deal } from '../../model/deal.ts';
import { isBounded, type Puzzle } from '../../model/puzzle.ts';
import { keptSteps, moveAt, type Step } from '../../model/steps.ts';
import type { Finding } from '../../solver/exact.ts';
import { findLatest } from '../../solver/latest.ts';

export interface Slip {
  /** The step whose move was the slip. */
  index: number;
  /** `lost` is proved. `unknown` and `stars` say only what a search did not find. */
  kind: 'lost' | 'unknown' | 'stars';
  /** A solution from the same position, which begins with a better move. */
  line: Solution;
}

/** Asks whether a position can be won, within so many Generates if that is given. */
type Search = (puzzle: Puzzle, generates?: number) => Promise<Finding>;

/** Free play's searches are slow, so only the latest attempts of a very long game get one. */
const MOST_ATTEMPTS = 12;

/** Stretches of one or more pairs and Generates. A tool that changes the board ends one. */
function attemptsOf(steps: Step[]): Step[][] {
  const attempts: Step[][] = [[]];
  for (const step of steps) {
    attempts.at(-1)!.push(step);
    if (!moveAt(step)) attempts.push([]);
  }
  return attempts.filter((attempt) => attempt.length > 1);
}

/**
 * The moves to mark, in order. In each attempt that was given up, that is the move after which no
 * solution was found. If the round's end has no such mark but took too many Generates for three
 * stars, it is the move, of those that were kept, after which no three-star solution was found.
 */
export async function slipsOf(deal: Deal, steps: Step[], won: boolean, search: Search) {
  async function slipIn(stretch: Step[], ask: (step: Step) => Promise<Finding>) {
    const found = await findLatest(stretch, ask);
    if (!found || found.index === stretch.length - 1) return null;
    const index = steps.indexOf(stretch[found.index]!);
    const finding = await ask(steps[index + 1]!);
    // The move itself was sound, and a Rewind to it kept Generates that were made later.
    if (typeof finding !== 'string') return null;
    return { index, kind: finding, line: found.line } satisfies Slip;
  }

  const end = steps.at(-1)!;
  const givenUp = attemptsOf(steps).filter((attempt) => !(won && attempt.includes(end)));
  const slips: Slip[] = [];
  let isEndMarked = false;
  for (const attempt of isBounded(deal) ? givenUp : givenUp.slice(-MOST_ATTEMPTS)) {
    const slip = await slipIn(
      attempt,
      async ({ position }) => position.solution ?? search(position),
    );
    if (slip) slips.push(slip);
    isEndMarked = slip !== null && attempt.includes(end);
  }

  const most = deal.marks?.[2] ?? Infinity;
  if (isEndMarked || end.generates <= most) return slips;
  const slip = await slipIn(keptSteps(steps), async ({ position, generates }) =>
    generates > most ? 'unknown' : search(position, most - generates),
  );
  if (slip && !slips.some(({ index }) => index === slip.index)) {
    slips.push({ ...slip, kind: 'stars' });
  }
  return slips.sort((one, other) => one.index - other.index);
}
