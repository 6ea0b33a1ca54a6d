// `npm run test:engines` tests in real Firefox and WebKit; `npm run test:engines -- webkit`, in one.
// It leaves a picture of each game in each of them in test-results/engines.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { catalogue } from '../../src/app/shell/catalogue.ts';
import { createChecks } from '../support/checks.ts';
import { createDatabase, dumpDatabase } from '../support/dump.ts';
import { t } from '../support/messages.ts';
import { readFixture } from '../support/released.ts';
import { serveSite } from '../support/site.ts';
import { until } from '../support/until.ts';
import {
  buildTestPage,
  expectSameDeals,
  expectSameReplays,
  expectSameStops,
  takeReference,
} from './alike.ts';
import { openChromium, openFirefox, openWebKit, type Browser } from './browsers.ts';
import { expectMovesCarried } from './lost-storage.ts';
import { moves } from './moves.ts';
import { screenOf, type Screen } from './screen.ts';

const PICTURES = join(import.meta.dirname, '../../test-results/engines');

const engines = { firefox: openFirefox, webkit: openWebKit };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(engines);
const unknown = chosen.find((name) => !Object.hasOwn(engines, name));
if (unknown) {
  console.error(`There is no engine "${unknown}". Engines: ${Object.keys(engines).join(', ')}.`);
  process.exit(2);
}

const { check, finish } = createChecks();

async function withBrowser(engine: string, open, use: (browser: Browser) => Promise<void>) {
  let browser: Browser;
  await check(`${engine} starts`, async () => (browser = await open()).version);
  if (browser) await use(browser).finally(browser.close);
}

async function playAndResume(screen: Screen, id: string) {
  const { options, position, ready, move } = moves[id];
  const look = () => screen.texts(position);

  await screen.open(id);
  for (const option of options) await screen.choose(option);
  await screen.press('Start');
  await ready(screen);
  const dealt = await look();
  await move(screen);
  await until('the move to show', async () => !isDeepStrictEqual(await look(), dealt));
  const moved = await look();
  assert.deepEqual(await screen.errors(), []);

  await screen.open();
  await screen.press('Continue');
  await ready(screen);
  assert.deepEqual(await look(), moved);
  assert.deepEqual(await screen.errors(), []);
}

async function checkOffline(engine: string, browser: Browser) {
  const site = await serveSite();
  const screen = screenOf(browser, site.url);
  const checkAndPicture = (file: string, name: string, body) =>
    check(`${engine}: ${name}`, () =>
      body().finally(async () =>
        writeFileSync(join(PICTURES, `${engine}-${file}.png`), await browser.screenshot()),
      ),
    );

  await checkAndPicture('home', 'one visit makes the app ready to play offline', async () => {
    await screen.open();
    const isReady = async () => /ready to play offline/i.test(await screen.texts('body'));
    await until('Home to say that it is ready', isReady);
  });
  await site.stop();
  for (const { id, name } of catalogue) {
    const rule = `${t(name)} starts, takes a move and resumes with the server stopped`;
    await checkAndPicture(id, rule, () => playAndResume(screen, id));
  }
}

/** An upgrade keeps its transaction open in ways that each engine must allow. */
async function expectUpgrade(browser: Browser, version: number) {
  const site = await serveSite();
  site.answer = (file) => file === 'blank.html' && { body: '<!doctype html>' };
  const screen = screenOf(browser, site.url);
  const fixture = readFixture(version, 'database');
  try {
    await browser.goto(`${site.url}blank.html`);
    await createDatabase(screen, fixture);
    await screen.open('flood/play');
    await screen.find('[data-stat=moves]');
    const { stores } = await dumpDatabase(screen);
    const ids = ({ results }) => results.records.map(({ id }) => id).sort();
    assert.deepEqual(ids(stores), ids(fixture.stores));
    assert.deepEqual(stores.damaged.records, []);
    assert.deepEqual(await screen.errors(), []);
  } finally {
    await site.stop();
  }
}

async function checkAlike(engine: string, browser: Browser) {
  await browser.goto(testPage.url);
  for (const { id, name } of catalogue) {
    await check(`${engine}: ${t(name)} has Chromium's deals, and its dailies for a year`, () =>
      expectSameDeals(browser, id, references[id]),
    );
    await check(`${engine}: ${t(name)} has Chromium's stops for two years of rides`, () =>
      expectSameStops(browser, id, references[id]),
    );
    await check(`${engine}: ${t(name)} replays Chromium's rounds, state for state`, () =>
      expectSameReplays(browser, id, references[id]),
    );
  }
}

mkdirSync(PICTURES, { recursive: true });
const root = mkdtempSync(join(tmpdir(), 'fivestop-engines-'));
await buildTestPage(root);
const testPage = await serveSite({ root });
const references = {};

await withBrowser('chromium', openChromium, async (browser) => {
  await browser.goto(testPage.url);
  for (const { id, name } of catalogue) {
    await check(`chromium: ${t(name)} is dealt, and its rounds recorded to the end`, async () => {
      const { recordings } = (references[id] = await takeReference(browser, id));
      const actions = recordings.flatMap(({ log }) => log).length;
      return `${recordings.length} rounds, ${actions} actions`;
    });
  }
});
for (const engine of chosen) {
  await withBrowser(engine, engines[engine], async (browser) => {
    await checkOffline(engine, browser);
    await check(`${engine}: a database in format 2 is upgraded`, () => expectUpgrade(browser, 2));
    await checkAlike(engine, browser);
  });
}
for (const way of chosen.includes('webkit') ? (['Reload', 'Pause'] as const) : []) {
  await check(`webkit: moves outlive the storage process, with a reload by ${way}`, () =>
    expectMovesCarried(way),
  );
}

await testPage.stop();
rmSync(root, { recursive: true });
finish();
