/** A finished round as a list of steps, and the ones at which it went wrong. */
import type { Move } from '../cells.ts';
import type { Deal } from '../deal.ts';
import type { Puzzle } from '../puzzle.ts';
import { rules } from '../rules.ts';
import type { Finding } from '../search/exact.ts';
import { findLatest } from '../search/latest.ts';
import type { Action, Change, Position } from '../state.ts';

interface Step {
  position: Position;
  /** The Generates used so far. */
  generates: number;
  /** How many of the round's actions lead here. */
  actions: number;
  /** What the player did to the board next. Null at the last step. */
  next: Change | null;
}

export interface Slip {
  /** The step whose move was the slip. */
  index: number;
  /** `lost` is proved. `unknown` and `stars` say only what a search did not find. */
  kind: 'lost' | 'unknown' | 'stars';
  /** A move from the same position that leads to a solution. */
  better: Move;
}

/** Asks whether a position can be won, within so many Generates if that is given. */
type Search = (puzzle: Puzzle, generates?: number) => Promise<Finding>;

/** Only the latest attempts of a very long game are searched. */
const MOST_ATTEMPTS = 12;

export function stepsOf(deal: Deal, actions: readonly Action[]): Step[] {
  let state = rules.start(deal);
  const steps: Step[] = [{ position: state.position, generates: 0, actions: 0, next: null }];
  for (const [index, action] of actions.entries()) {
    const { moves } = state.position;
    state = rules.step(state, action) ?? state;
    const { position, generates, change } = state;
    if (position.moves === moves) continue;
    steps.at(-1)!.next = change;
    steps.push({ position, generates, actions: index + 1, next: null });
  }
  return steps;
}

/** Stretches of pairs and Generates. A tool that changes the board starts another. */
function attemptsOf(steps: Step[]): Step[][] {
  const attempts: Step[][] = [[]];
  for (const step of steps) {
    attempts.at(-1)!.push(step);
    if (step.next && !['pair', 'generate'].includes(step.next.type)) attempts.push([]);
  }
  return attempts;
}

/**
 * The moves to mark. In each attempt that was given up, that is the move after which no solution
 * was found. If the last attempt has no mark but took too many Generates for three stars, it is the
 * move after which no three-star solution was found.
 */
export async function slipsOf(deal: Deal, steps: Step[], won: boolean, search: Search) {
  async function slipIn(attempt: Step[], ask: (step: Step) => Promise<Finding>) {
    const found = await findLatest(attempt, ask);
    const following = found && attempt[found.index + 1];
    if (!following) return null;
    const kind = (await ask(following)) === 'lost' ? 'lost' : 'unknown';
    return { index: steps.indexOf(following) - 1, kind, better: found.line[0]! } satisfies Slip;
  }

  const attempts = attemptsOf(steps).slice(-MOST_ATTEMPTS);
  const last = attempts.at(-1)!;
  const slips: Slip[] = [];
  for (const attempt of attempts) {
    if (attempt.length === 1 || (won && attempt === last)) continue;
    const slip = await slipIn(
      attempt,
      async ({ position }) => position.solution ?? search(position),
    );
    if (slip) slips.push(slip);
  }

  const most = deal.marks?.[2] ?? Infinity;
  const lastIsMarked = slips.some(({ index }) => last.includes(steps[index]!));
  if (lastIsMarked || last.at(-1)!.generates <= most) return slips;
  const slip = await slipIn(last, async ({ position, generates }) =>
    generates > most ? 'unknown' : search(position, most - generates),
  );
  return slip ? [...slips, { ...slip, kind: 'stars' as const }] : slips;
}
