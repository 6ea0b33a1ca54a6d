import { placed, type Bug } from '../model/bug.ts';
import { SECOND } from '../model/deal.ts';
import type { Action } from '../model/rules.ts';
import { isOver, type State } from '../model/state.ts';
import { afterTick } from '../model/tick.ts';

export const TICK_MS = 1000 / SECOND;

/** Every action is a write to storage, so ticks are gathered, up to this many. */
const SAVE_TICKS = SECOND / 2;

interface Round {
  readonly state: State;
  act(action: Action): boolean;
}

/**
 * Runs a little ahead of the saved round: turns time of any length into whole ticks, and hands them
 * to the round in batches, always before the move that follows them.
 */
export class Playhead {
  /** The table now. */
  state: State;
  #round: Round;
  #saved: State;
  /** The bugs one tick ago. */
  #before: readonly Bug[] = [];
  /** How far time has gone into the next tick, from 0 to 1. */
  #fraction = 0;

  constructor(round: Round) {
    this.#round = round;
    this.state = this.#saved = round.state;
  }

  /** Jumps to the round's state, if another tab has changed it. */
  follow(): void {
    if (this.#round.state === this.#saved) return;
    this.state = this.#saved = this.#round.state;
    this.#before = [];
  }

  advance(ms: number): void {
    this.follow();
    for (this.#fraction += ms / this.#tickMs; this.#fraction >= 1; this.#fraction--) {
      if (isOver(this.state)) break;
      const { bugs, foods } = this.state;
      this.#before = bugs;
      this.state = afterTick(this.state);
      // The figures show the saved round, so it is saved whenever the time or the food changes.
      const changed = this.state.tick === this.#dueTick() || this.state.foods !== foods;
      if (changed || isOver(this.state)) this.save();
    }
  }

  /** Hands the round the ticks that it lacks. */
  save(): void {
    this.follow();
    const ticks = this.state.tick - this.#saved.tick;
    if (ticks > 0) this.#send({ type: 'wait', ticks });
  }

  /** Makes a move at the present tick. False when it is refused. */
  act(action: Action): boolean {
    this.save();
    return this.#send(action);
  }

  /** The living bugs where they should be drawn: between the last tick and this one. */
  bugs(): Bug[] {
    const before = this.#before;
    const behind = Math.max(0, 1 - this.#fraction);
    let at = 0;
    return this.state.bugs.map((bug) => {
      // Both lists are oldest first, so one pass finds each bug's earlier self.
      while (at < before.length && before[at]!.id < bug.id) at++;
      const { id, x, y } = bug;
      const was = before[at]?.id === id ? before[at]! : bug;
      return placed(bug, x + (was.x - x) * behind, y + (was.y - y) * behind);
    });
  }

  /** How long an empty table can go unwatched: until the next bug or the next save. */
  quietMs(): number {
    const { bugs, next, followers, tick } = this.state;
    if (bugs.length + followers.length > 0) return 0;
    return (
      (Math.min(next?.tick ?? Infinity, this.#dueTick()) - tick - this.#fraction) * this.#tickMs
    );
  }

  get #tickMs(): number {
    return this.state.relaxed ? 2 * TICK_MS : TICK_MS;
  }

  /** The tick of the next save, unless a move makes one sooner. Each whole second has one. */
  #dueTick(): number {
    const { tick } = this.#saved;
    return tick + Math.min(SAVE_TICKS, SECOND - (tick % SECOND));
  }

  #send(action: Action): boolean {
    const accepted = this.#round.act(action);
    this.state = this.#saved = this.#round.state;
    return accepted;
  }
}
