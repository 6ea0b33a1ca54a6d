import type { Game } from '../../engine/contract/game.ts';
import type { Mode } from '../../engine/contract/mode.ts';
import type { LiveRound } from '../../engine/contract/module.ts';
import { reachOf, type Prospect, type Reach } from '../../engine/reach.ts';
import { actionsOf, advance, type Entry } from '../../engine/replay.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { isPlayed, mayBeLook } from '../../storage/looks.ts';
import type { Result, Round, Save } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { compareLogs } from './compare-logs.ts';
import { activeMsOf, closeRound, dealKeyOf } from './ending.ts';
import { kindOf } from './origins/index.ts';
import { restoreRound, type Restored } from './restore.ts';
import { Stopwatch } from './stopwatch.ts';

/** All that a running round needs from outside. */
export interface Host {
  store: Store;
  /** `date` dates a result. `elapsed` times play, and is never set back. */
  clock: { date(): number; elapsed(): number };
  /** Whether the page is out of sight, and whether a dialog is over the board. */
  isHidden(): boolean;
  isCovered(): boolean;
  playerName(): string;
  /** What to tell a player who is new to the game or to a twist, or null. */
  prompt(hasMoved: boolean): string | null;
  primer(): LiveRound['primer'];
  friendName(): string | undefined;
  isNew(twist: string): boolean;
  meet(twist: string): void;
  notify(message: MessageKey): void;
  /** The first move since the round was opened has been made. */
  onmove(): void;
  /** The round was played to its end, or was quit and has no result. */
  onend(result: Result | null): void;
  onretry(): void;
}

/** The one owner of a round in play: it applies actions, saves them, keeps the clock and ends it. */
export class RunningRound implements LiveRound {
  readonly id: string;
  readonly mode: Mode;
  state: unknown = $state.raw();
  waiting: LiveRound['waiting'] = $state.raw(null);
  result: Result | null = $state.raw(null);
  /** In a game by link: the player has asked for the link. */
  sending = $state.raw(false);

  #game: Game;
  #host: Host;
  #save!: Save;
  #stopwatch!: Stopwatch;
  #live = $state.raw(false);
  #repeat = $state.raw(false);
  /** Left or quit. Late answers from the board's timers and workers are refused. */
  #closed = false;
  #tried = false;
  /** The page was lost before it could log an interruption. That is done with the next action. */
  #interruptionOwed = false;
  #interruptCallbacks = new Set<() => void>();
  #keyCallbacks = new Set<(key: string) => boolean>();

  constructor(game: Game, mode: Mode, restored: Restored, host: Host) {
    this.id = restored.save.round.id;
    this.mode = mode;
    this.#game = game;
    this.#host = host;
    this.#adopt(restored, true);
  }

  get record(): Round {
    return this.#save.round;
  }

  get log(): readonly Entry[] {
    return this.#save.log;
  }

  get actions(): unknown[] {
    return actionsOf(this.#save.log);
  }

  get activeMs(): number {
    return this.#stopwatch.ms;
  }

  get over(): boolean {
    return this.result !== null;
  }

  get running(): boolean {
    return this.#live && !this.#host.isCovered();
  }

  get hasMoved(): boolean {
    return this.#game.rules.hasMoved(this.state);
  }

  get reach(): Reach | null {
    return this.#reachWith({});
  }

  priceOf(change: Partial<Prospect>): number {
    return Math.max(0, (this.reach?.stars ?? 0) - (this.#reachWith(change)?.stars ?? 0));
  }

  get prompt(): string | null {
    return this.over ? null : this.#host.prompt(this.hasMoved);
  }

  /** It goes with the first move, or as a clock starts. */
  get primer(): LiveRound['primer'] {
    const isBefore = this.mode.timed ? this.waiting === 'start' : !this.hasMoved;
    return isBefore ? this.#host.primer() : null;
  }

  get friend(): string | undefined {
    return this.#host.friendName();
  }

  send(): void {
    const { origin } = this.record;
    if (this.#closed || this.over) return;
    this.#host.store.rounds.open(this.#save, { origin: kindOf(origin).sent?.(origin) ?? origin });
    this.act(this.#game.linkPlay!.send);
    this.sending = true;
  }

  isNew(twist: string): boolean {
    return this.#host.isNew(twist);
  }

  meet(twist: string): void {
    this.#host.meet(twist);
  }

  resume(): void {
    if (this.over || this.#closed || this.#host.isHidden()) return;
    // Logging the start tells a later visit to offer Continue, not Start.
    if (this.waiting === 'start') this.#log(null);
    this.waiting = null;
    this.#live = true;
    this.#stopwatch.start();
  }

  act(action: unknown): boolean {
    if (this.waiting || this.#closed) return false;
    const next = advance(this.#game.rules, this.state, action);
    if (next === null) return false;
    if (this.#interruptionOwed) this.#log(null);
    this.state = next;
    this.#log(action);
    this.#noteTry();
    this.#finishIfOver();
    return true;
  }

  saved(): Promise<void> {
    return this.#host.store.outbox.settled();
  }

  /** Stops the clock, tells the game, and logs that play was interrupted. */
  interrupt(): void {
    if (!this.#stopwatch.ticking) return;
    for (const callback of this.#interruptCallbacks) callback();
    if (this.over) return;
    this.#stop();
    this.state = advance(this.#game.rules, this.state, null);
    this.#log(null);
    if (this.mode.timed) this.waiting = 'continue';
    this.#finishIfOver();
  }

  /** Leaves the round paused. */
  leave(): void {
    this.interrupt();
    this.#closed = true;
  }

  quit(): void {
    const { ranking } = this.#host.store;
    // A look stays for a while, so that its time carries over.
    if (mayBeLook(ranking, this.record) && !isPlayed(this.#save.log)) this.leave();
    else this.abandon();
    this.#host.onend(null);
  }

  retry(): void {
    this.#host.onretry();
  }

  /** Ends the round with no result, to make room for another. */
  abandon(): void {
    this.#stop();
    if (!this.over && !this.#closed) this.#host.store.rounds.end(this.#save);
    this.#closed = true;
  }

  /** Takes up the stored round after another tab has changed it. False when it has ended there. */
  async catchUp(): Promise<boolean> {
    const { store, notify } = this.#host;
    const stored = await restoreRound(store, this.#game, this.id);
    if (this.#closed) return true;
    const refused = store.outbox.isStale(this.#save);
    // The round is gone. That is only right if this tab's own ending removed it.
    if (!stored) return this.over && !refused;
    this.#repeat ||= stored.save.round.repeat;
    this.#save.round = { ...this.record, repeat: this.#repeat };
    const difference = compareLogs(this.#save.log, stored.save.log, refused);
    if (!difference) return true;

    const { ownMoves, onlyPaused } = difference;
    const wasPlaying = this.#live || this.over;
    this.#adopt(stored, this.mode.timed);
    if (!this.mode.timed || (wasPlaying && onlyPaused)) this.resume();
    if (onlyPaused) for (const action of ownMoves) this.act(action);
    else if (ownMoves.length) notify('play.tab.caughtUp');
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

  /** Starts from a stored round. If `interrupted`, play stopped after its last entry. */
  #adopt({ save, state }: Restored, interrupted: boolean) {
    const last = save.log.at(-1);
    this.#save = save;
    this.#repeat = save.round.repeat;
    this.#stopwatch = new Stopwatch(this.#host.clock.elapsed, activeMsOf(save));
    this.#live = false;
    this.#interruptionOwed = interrupted && last !== undefined && last.action !== null;
    this.state = (this.#interruptionOwed ? advance(this.#game.rules, state, null) : null) ?? state;
    this.result = null;
    this.waiting = this.mode.timed ? (last ? 'continue' : 'start') : null;
    this.#finishIfOver();
  }

  #reachWith(change: Partial<Prospect>): Reach | null {
    const prospect = this.#game.prospect(this.state);
    return prospect ? reachOf({ ...prospect, ...change }, this.#repeat) : null;
  }

  #stop() {
    this.#stopwatch.stop();
    this.#live = false;
  }

  #log(action: unknown) {
    this.#interruptionOwed = false;
    this.#host.store.rounds.append(this.#save, { action, activeMs: this.#stopwatch.ms });
  }

  /** A deal counts as tried from its first move. Only to have looked at it costs nothing. */
  #noteTry() {
    if (this.#tried || !this.hasMoved) return;
    this.#tried = true;
    const key = dealKeyOf(this.#game, this.record);
    if (key) this.#host.store.rounds.markTried(key);
    this.#host.onmove();
  }

  #finishIfOver() {
    if (!this.#game.rules.outcome(this.state)) return;
    const { store, clock, playerName, onend } = this.#host;
    this.#stop();
    this.waiting = null;
    const restored = { save: this.#save, state: this.state };
    const signed = { name: playerName(), finishedAt: clock.date() };
    this.result = closeRound(store, this.#game, restored, signed);
    onend(this.result);
  }
}
