// Deals and replays, which must be the same in every engine.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { build } from 'vite';
import { messages } from '../../src/build/messages.ts';
import type { Browser } from './browsers.ts';

const YEAR = ['2028-01-01', 366];
const RIDES = 730;

/** Bundles `page/` into a folder, so that the app itself needs no way in for tests. */
export const buildTestPage = (outDir: string) =>
  build({
    configFile: false,
    root: join(import.meta.dirname, 'page'),
    base: './',
    logLevel: 'warn',
    plugins: [
      messages(),
      svelte({ configFile: join(import.meta.dirname, '../../svelte.config.js') }),
    ],
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: true, rolldownOptions: { checks: { pluginTimings: false } } },
  });

/** Calls a function of the test page. Values travel as JSON text, which no driver rounds. */
const call = async (browser: Browser, name: string, ...args) =>
  JSON.parse(await browser.run(`games.${name}(...${JSON.stringify(args)}).then(JSON.stringify)`));

/** What this browser makes of a game, for the others to match. */
export async function takeReference(browser: Browser, id: string) {
  const deals = await call(browser, 'deals', id);
  const recordings = await call(browser, 'record', id, deals);
  const replays = await call(browser, 'replay', id, recordings);
  assert.ok(replays.length, 'Nothing was recorded.');
  for (const [at, { outcome }] of replays.entries()) assert.ok(outcome, `Round ${at} did not end.`);
  const dailies = await call(browser, 'dailies', id, ...YEAR);
  return { deals, recordings, replays, dailies, stops: await call(browser, 'stops', id, RIDES) };
}

export async function expectSameDeals(browser: Browser, id: string, { deals, dailies }) {
  assert.deepEqual(await call(browser, 'deals', id), deals);
  assert.deepEqual(await call(browser, 'dailies', id, ...YEAR), dailies);
}

export async function expectSameStops(browser: Browser, id: string, { stops }) {
  assert.deepEqual(await call(browser, 'stops', id, RIDES), stops);
}

export async function expectSameReplays(browser: Browser, id: string, { recordings, replays }) {
  assert.deepEqual(await call(browser, 'replay', id, recordings), replays);
}
