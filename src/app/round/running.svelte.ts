import type { Mode } from '../../engine/mode.ts';
import { advance, type Entry } from '../../engine/replay.ts';
import { t } from '../../messages/t.ts';
import { askToPersist } from '../../platform/persistence.ts';
import type { Result, Round } from '../../storage/records.ts';
import { dialogs } from '../../ui/dialogs.svelte.ts';
import type { GameEntry, GameModule, LiveRound } from '../../ui/game-module.ts';
import { cue } from '../feedback.ts';
import { notices } from '../notices.svelte.ts';
import { router } from '../router.svelte.ts';
import { settings } from '../settings.svelte.ts';
import { store } from '../store.svelte.ts';
import type { Restored } from './restore.ts';
import { activeMsOf, dealKey, endRound, loadRound } from './saves.ts';
import { Stopwatch } from './stopwatch.ts';

/** The one owner of a round in play: it applies actions, saves them, keeps the clock and ends it. */
export class RunningRound implements LiveRound {
  readonly id: string;
  readonly mode: Mode;
  state: unknown = $state.raw();
  waiting: LiveRound['waiting'] = $state.raw(null);
  result: Result | null = $state.raw(null);

  #game: GameModule;
  #save!: Restored['save'];
  #clock!: Stopwatch;
  #live = $state.raw(false);
  #closed = false;
  #seen = false;
  #firstEver: boolean;
  /** The page was lost with no chance to log that. It is logged with the next action. */
  #interruptionOwed = false;
  #interruptCallbacks = new Set<() => void>();
  #keyCallbacks = new Set<(key: string) => boolean>();

  constructor(entry: GameEntry, game: GameModule, restored: Restored) {
    this.mode = entry.modeOf(restored.save.round.variant);
    this.id = restored.save.round.id;
    this.#game = game;
    this.#firstEver = !(restored.save.round.game in settings.current.variants);
    this.#adopt(restored, true);
  }

  get record(): Round {
    return this.#save.round;
  }

  get over(): boolean {
    return this.result !== null;
  }

  get running(): boolean {
    return this.#live && !dialogs.count;
  }

  get hasMoved(): boolean {
    return this.#game.rules.hasMoved(this.state);
  }

  get prompt(): string | null {
    return this.#firstEver && !this.hasMoved && !this.over ? t(this.#game.prompt) : null;
  }

  resume(): void {
    if (this.over || this.#closed || document.hidden) return;
    // Logging the start tells a later visit to offer Continue, not Start.
    if (this.waiting === 'Start') this.#log(null);
    this.waiting = null;
    this.#live = true;
    this.#clock.start();
    if (!this.#seen)
      store.rounds.markTried(dealKey(this.record.game, this.#game, this.record.deal));
    this.#seen = true;
  }

  act(action: unknown): boolean {
    if (this.waiting || this.#closed) return false;
    const next = advance(this.#game.rules, this.state, action);
    if (next === null) return false;
    if (this.#interruptionOwed) this.#log(null);
    this.state = next;
    this.#log(action);
    this.#notePlayed();
    this.#finishIfOver();
    return true;
  }

  saved(): Promise<void> {
    return store.outbox.settled();
  }

  /** Stops the clock, tells the game, and logs that play was interrupted. */
  interrupt(): void {
    if (!this.#clock.ticking) return;
    for (const callback of this.#interruptCallbacks) callback();
    if (this.over) return;
    this.#stop();
    this.state = advance(this.#game.rules, this.state, null);
    this.#log(null);
    if (this.mode.timed) this.waiting = 'Continue';
    this.#finishIfOver();
  }

  /** Leaves the round paused. Late answers from its board's timers and workers are refused. */
  leave(): void {
    this.interrupt();
    this.#closed = true;
  }

  quit(): void {
    this.abandon();
    router.go(this.record.game, { replace: true });
  }

  /** Ends the round with no result. */
  abandon(): void {
    this.#stop();
    this.#closed = true;
    if (!this.over) endRound(this.#game, { save: this.#save, state: this.state });
  }

  /** Takes up the stored round after another tab has changed it. False when it has ended there. */
  async catchUp(): Promise<boolean> {
    const restored = await loadRound(this.#game, this.id);
    if (this.#closed) return true;
    const refused = store.outbox.isStale(this.#save);
    if (!restored) return this.over && !refused;
    const [mine, theirs] = differences(this.#save.log, restored.save.log);
    if (!mine.length && !theirs.length && !refused) return true;

    // Where the other tab only paused, the moves made here still stand. Moves that were stored and
    // are gone have been replaced by an import.
    const onlyPaused = (refused || !mine.length) && theirs.every(({ action }) => action === null);
    const moves = mine.filter(({ action }) => action !== null);
    const wasLive = this.#live || this.over;
    this.#adopt(restored, this.mode.timed);
    if (!this.mode.timed || (wasLive && onlyPaused)) this.resume();
    if (onlyPaused) for (const { action } of moves) this.act(action);
    else if (moves.length)
      notices.add({ text: 'This game moved on in another tab, so this one has caught up.' });
    return true;
  }

  onInterrupt(callback: () => void): () => void {
    this.#interruptCallbacks.add(callback);
    return () => this.#interruptCallbacks.delete(callback);
  }

  onKey(callback: (key: string) => boolean): () => void {
    this.#keyCallbacks.add(callback);
    return () => this.#keyCallbacks.delete(callback);
  }

  /** Hands a key to the board. True when the board used it. */
  press(key: string): boolean {
    return this.running && [...this.#keyCallbacks].some((callback) => callback(key));
  }

  #adopt({ save, state }: Restored, interrupted: boolean) {
    const { rules } = this.#game;
    const { timed } = this.mode;
    const last = save.log.at(-1);
    this.#save = save;
    this.#clock = new Stopwatch(activeMsOf(save));
    this.#live = false;
    this.#interruptionOwed = interrupted && last !== undefined && last.action !== null;
    this.state = (this.#interruptionOwed ? advance(rules, state, null) : null) ?? state;
    this.result = null;
    this.waiting = timed ? (last ? 'Continue' : 'Start') : null;
    this.#finishIfOver();
  }

  #stop() {
    this.#clock.stop();
    this.#live = false;
  }

  #log(action: unknown) {
    this.#interruptionOwed = false;
    store.rounds.append(this.#save, { action, activeMs: this.#clock.ms });
  }

  #notePlayed() {
    const { game, variant, origin } = this.record;
    const { variants } = settings.current;
    const known = origin.kind === 'link' ? game in variants : variants[game] === variant;
    if (!known && this.hasMoved) settings.change({ variants: { ...variants, [game]: variant } });
  }

  #finishIfOver() {
    if (!this.#game.rules.outcome(this.state)) return;
    this.#stop();
    this.waiting = null;
    this.result = endRound(this.#game, { save: this.#save, state: this.state });
    cue(this.result?.players || this.result?.verdict === 'won' ? 'win' : 'lose');
    askToPersist();
  }
}

/** What each of two logs holds after the point where they part. */
function differences(a: Entry[], b: Entry[]): [Entry[], Entry[]] {
  const parted = a.findIndex((entry, index) => JSON.stringify(entry) !== JSON.stringify(b[index]));
  const shared = parted < 0 ? a.length : parted;
  return [a.slice(shared), b.slice(shared)];
}
