// A finished round, as steps that can be played back and wound to and fro.
import type { Game } from '../../../engine/contract/game.ts';
import { actionsOf, advance, type Entry } from '../../../engine/replay.ts';

/** The length of a step, in a game that keeps its own clock. */
const FRAME_MS = 33;

/** A state is kept at every so many steps, since a long round has too many to keep them all. */
const KEPT_EVERY = 32;

export class Tape {
  /** The playing time at the start, and after each step. */
  readonly times = [0];
  #game: Game;
  #actions: unknown[] = [];
  #kept: unknown[];
  #latest: { step: number; state: unknown };

  constructor(game: Game, deal: unknown, log: readonly Entry[]) {
    const { rules, moveCode, clockMs } = game;
    const frames = moveCode.regroup?.(actionsOf(log), FRAME_MS);
    let state = rules.start(deal);
    this.#game = game;
    this.#kept = [state];
    this.#latest = { step: 0, state };
    for (const { action, activeMs } of frames?.map((one) => ({ action: one, activeMs: 0 })) ??
      log) {
      const next = advance(rules, state, action);
      if (next === state) continue;
      state = next;
      this.times.push(clockMs?.(state) ?? activeMs);
      if (this.#actions.push(action) % KEPT_EVERY === 0) this.#kept.push(state);
    }
  }

  get length(): number {
    return this.#actions.length;
  }

  stateAt(wanted: number): unknown {
    const kept = Math.floor(wanted / KEPT_EVERY);
    let { step, state } = this.#latest;
    if (step > wanted || step < kept * KEPT_EVERY)
      [step, state] = [kept * KEPT_EVERY, this.#kept[kept]];
    while (step < wanted) state = advance(this.#game.rules, state, this.#actions[step++]);
    this.#latest = { step, state };
    return state;
  }

  /** Each position that the board came to, with its step. Empty for a game that cannot name them. */
  positions(): { step: number; text: string }[] {
    const { positionLink } = this.#game.dealer;
    if (!positionLink) return [];
    return this.times
      .map((_, step) => ({ step, text: positionLink(this.stateAt(step)) }))
      .filter(({ text }, at, all) => text !== all[at - 1]?.text);
  }
}

/** The first move at which two plays of a deal differ, and the step of `tape` that shows it. */
export function partingOf(
  tape: Tape,
  other: Tape,
): { move: number; step: number } | 'never' | null {
  const [own, theirs] = [tape.positions(), other.positions()];
  if (!own.length) return null;
  const move = own.findIndex(({ text }, at) => text !== theirs[at]?.text);
  return move < 0 ? 'never' : { move, step: own[move]!.step };
}
