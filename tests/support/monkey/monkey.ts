import { expect, type BrowserContext, type Page } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import { seeded, type Random } from '../../../src/engine/random.ts';
import { dumpDatabase } from '../dump.ts';
import type { Player } from '../player.ts';
import { until } from '../until.ts';
import { createHands } from './hands.ts';
import { expectKept, typed } from './kept.ts';
import { routeInto, stationOf } from './routes.ts';
import { look, nextFrame, preparePage, type Sight } from './sight.ts';

/** Gets ready to end a page, and gives what ends it and opens the same address again. */
export type Interruption = (page: Page) => Promise<() => Promise<Page>>;

export const reload: Interruption = async (page) => () => page.reload().then(() => page);

/** Call once for each browser, before the monkey gets a page of it. */
export const admitMonkey = (context: BrowserContext) => context.addInitScript(preparePage);

const TROUBLE = /went wrong|did not (load|open)|cannot be played|not found/;
const WAYS_OUT = /^(Cancel|Close|OK|Done|Exit|Main menu|Pause|All games|Back|Home|See ticket)$/;
/** These can end a round with no result, which is not the loss that the monkey looks for. */
const GIVES_UP = /^(Concede|Retry)/;
/** Actions away from its game's board, after which it is put back. */
const STRAY = 25;
/** With no action for this long. Every other wait gives up sooner, and says what it waited for. */
const HUNG_MS = 90_000;

/** Plays at random, and throws at the first dead end or loss. */
export class Monkey {
  readonly counts = { actions: 0, onBoards: 0, interruptions: 0, afterMoves: 0 };
  page: Page;
  #address: string;
  #random: Random;
  #hands: ReturnType<typeof createHands>;
  #trail: string[] = [];
  #watchdog?: NodeJS.Timeout;

  constructor(page: Page, address: string, seed: number) {
    this.page = page;
    this.#address = address;
    this.#random = seeded(seed, 'monkey');
    this.#hands = createHands(this.#random);
  }

  /** Runs `work`, and prints the last actions if it fails or hangs: timing differs between runs. */
  async explain(work: () => Promise<void>) {
    const hung = new Promise((_, fail) => {
      this.#watchdog = setTimeout(() => fail(new Error('The page stopped answering.')), HUNG_MS);
    });
    try {
      await Promise.race([work(), hung]);
    } catch (error) {
      console.error(`The monkey's last actions:\n${this.#trail.slice(-30).join('\n')}`);
      throw error;
    } finally {
      clearTimeout(this.#watchdog);
    }
  }

  async play(player: Player, actions: number) {
    const end = this.counts.actions + actions;
    const arrive = () => this.#open(routeInto(player, this.#random));
    let away = 0;
    if ((await this.#look()).game !== player.id) await arrive();
    for (let sight = await this.#look(); this.counts.actions < end; sight = await this.#look()) {
      const inGame = sight.game === player.id;
      away = inGame && sight.board ? 0 : away + (inGame || sight.ended ? 1 : 3);
      if (away > STRAY) {
        away = 0;
        await this.#do(sight, arrive());
      } else if (!this.#random(0, 5)) {
        await this.#do(sight, this.#hands.fumble(this.page, sight));
      } else if (sight.board && !sight.dialog && this.#random(0, 5)) {
        // A flurry, with no wait for the screen between its taps and keys.
        const length = sight.pieces.length ? this.#random(1, 8) : 1;
        await Promise.all(
          Array.from({ length }, () => this.#do(sight, this.#hands.play(this.page, sight))),
        );
      } else {
        await this.#do(sight, this.#hands.meddle(this.page, sight));
      }
    }
  }

  /** Opens the game's largest deal, or else one of its stations. */
  async openBoard(player: Player, kind: 'largest' | 'station') {
    await this.#open('');
    const { id, largest } = player;
    await this.#open(
      kind === 'largest' ? `${id}/deal/1/${largest}` : stationOf(player, this.#random),
    );
  }

  /** On a board, it comes straight after a move: so the board must also still take one. */
  async interrupt(name: string, prepare: Interruption) {
    const trigger = await prepare(this.page);
    const { stored, sight: resting } = await this.#atRest();
    const playing = resting.board && !resting.dialog;
    const sight = playing ? await this.#move(resting) : resting;

    this.#trail.push(`${name} at ${sight.route}`);
    this.page = await trigger();
    expectKept({ stored, sight, hadEnded: resting.ended }, await this.#atRest());
    this.counts.interruptions++;
    if (playing) this.counts.afterMoves++;
  }

  /** An installed app may have no Back button, so the screen's own controls must lead out. */
  goHome() {
    return until('a way to Home', async () => {
      const sight = await this.#look();
      if (sight.heading === 'Fivestop' && !sight.dialog) return true;
      const way = sight.controls.find(({ name }) => WAYS_OUT.test(name));
      if (way) await this.#do(sight, this.#hands.tap(this.page, way));
    });
  }

  async #open(route: string) {
    await this.page.goto(`${this.#address}#/${route}`);
    return `open ${route}`;
  }

  async #do(sight: Sight, action: Promise<string>) {
    this.#trail.push(`${sight.route.slice(0, 30)} ${sight.dialog ?? ''}: ${await action}`);
    this.#watchdog?.refresh();
    this.counts.actions++;
    if (sight.board && !sight.dialog) this.counts.onBoards++;
  }

  /** Waits for a screen with something to do on it. */
  async #look(): Promise<Sight> {
    const sight = await until('a screen with a control', async () => {
      // Back can lead out of the app, and take the page away in the middle of a look.
      if (!this.page.url().startsWith(this.#address)) await this.#open('');
      const seen = await look(this.page).catch(() => null);
      return seen && !seen.busy && seen.controls.length > 0 && seen;
    });
    expect(sight.heading).not.toMatch(TROUBLE);
    expect(sight.alerts).toEqual([]);
    return sight;
  }

  /** Waits until whatever the last action began is over, short of the game's own timers. */
  async #atRest() {
    let last;
    return until('the app to come to rest', async () => {
      await this.#look();
      const { rounds, moves, results } = (await dumpDatabase(this.page)).stores;
      const stored = { rounds: rounds.records, moves: moves.records, results: results.records };
      const sight = await this.#look();
      const now = [sight.route, sight.ended, sight.dialog, stored.rounds, stored.results];
      const resting = isDeepStrictEqual(now, last) && !isSearching(sight);
      last = now;
      return resting && { stored, sight };
    });
  }

  #move(from: Sight): Promise<Sight> {
    const position = ({ board }) => [board.cells, board.stats, typed(board)];
    let sight = from;
    return until('the board to take a move', async () => {
      const tools = sight.tools.filter(({ name }) => !GIVES_UP.test(name));
      if (!isSearching(sight))
        await this.#do(sight, this.#hands.play(this.page, { ...sight, tools }));
      await nextFrame(this.page);
      sight = await this.#look();
      const moved = sight.dialog || !isDeepStrictEqual(position(sight), position(from));
      return moved && !isSearching(sight) && sight;
    });
  }
}

const isSearching = ({ board }: Sight) => board && board.status.startsWith('Looking for');
