// `npm run test:long` sets the monkey on all five games, in one profile, and keeps interrupting it.
// `npm run test:long -- 500 --between 10` makes 500 interruptions, 10 actions apart.
// SEED picks the monkey's choices.
import { expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { players } from '../e2e/players/index.ts';
import { launchProfile } from '../support/browser.ts';
import { prepareCrash, prepareKill } from '../support/interrupt.ts';
import { admitMonkey, Monkey, reload, type Interruption } from '../support/monkey/monkey.ts';
import { serveSite } from '../support/site.ts';
import { watchErrors } from '../support/test.ts';

/** A killed browser must keep every move that is older than this. */
const KILL_GRACE_MS = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { between: { type: 'string', default: '100' } },
});

function countOf(what: string, text: string) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  console.error(`"${text}" is not a number of ${what}.`);
  process.exit(2);
}

const total = countOf('interruptions', positionals[0] ?? '200');
const between = countOf('actions', values.between);
const seed = Number(process.env.SEED ?? Date.now() % 1e9);

const profile = mkdtempSync(join(tmpdir(), 'fivestop-long-'));
const errors: string[] = [];

async function launch() {
  const context = await launchProfile(profile);
  watchErrors(context, errors);
  await admitMonkey(context);
  return context;
}

async function openTab(context, url: string) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const interruptions: Record<string, Interruption> = {
  reloads: reload,
  'closed tabs': async (page) => async () => {
    await page.close();
    return openTab(page.context(), page.url());
  },
  'renderer crashes': prepareCrash,
  async 'killed browsers'(page) {
    const kill = await prepareKill(page.context());
    return async () => {
      await sleep(KILL_GRACE_MS);
      await kill();
      return openTab(await launch(), page.url());
    };
  },
};

const site = await serveSite();
const monkey = new Monkey(await (await launch()).newPage(), site.url, seed);
const kinds = Object.keys(interruptions);
const survived = Object.fromEntries(kinds.map((kind) => [kind, 0]));
const started = performance.now();

function report() {
  const { actions, onBoards, interruptions, afterMoves } = monkey.counts;
  const minutes = Math.round((performance.now() - started) / 60_000);
  console.log(
    `${actions} actions (${onBoards} on a board) and ${interruptions} interruptions ` +
      `(${afterMoves} straight after a move) in ${minutes} min`,
  );
}

console.log(`Seed ${seed}.`);
try {
  // Five games and four kinds, each taken in turn, meet in every way once in twenty turns.
  for (let turn = 0; turn < total; turn++) {
    const kind = kinds[turn % kinds.length];
    await monkey.explain(async () => {
      await monkey.play(players[turn % players.length], between);
      await monkey.interrupt(kind, interruptions[kind]);
      if (turn % 3 === 0) await monkey.goHome();
      expect(errors).toEqual([]);
    });
    survived[kind]++;
    if ((turn + 1) % 20 === 0 || turn + 1 === total) report();
  }
  console.log('Nothing was lost, with no console error and no dead end, through:', survived);
} finally {
  for (const error of errors) console.error(`In the page: ${error}`);
  await monkey.page.context().close();
  await site.stop();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}
