import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { routes } from '../../src/app/shell/routes.ts';
import { addDays } from '../../src/engine/calendar.ts';
import { languages } from '../../src/messages/languages.ts';
import { namedByHtml, readShift, untilKanit } from '../support/loading.ts';
import { test } from '../support/phones.ts';
import { MONDAY } from '../support/rides.ts';
import { expect, stat } from '../support/test.ts';
import { players } from './players/index.ts';

/** As many as a browser sends at once over HTTP/1.1. */
const MOST_REQUESTS = 6;

/** These only continue a round, so they have no board on a first visit. */
const CONTINUING = [':game/play', ':game/guest/:key'];
const boards = routes.filter(({ screen, path }) => screen === 'play' && !CONTINUING.includes(path));

const DUEL = { game: 'flood', text: '8if44fybw-k0uhmott-0-1-0' };

/** A path that fits a route: to a plain board, or to a late one with twists. */
function pathTo(route, player, plain: boolean): string {
  const parts = {
    game: player.id,
    number: plain ? 1 : 30,
    date: plain ? MONDAY : addDays(MONDAY, -1),
    version: 1,
    text: plain ? player.link : player.largest,
    ...(route.path.includes('/duel/') && DUEL),
  };
  const path = route.path.replace(/(\/?):(\w+)([?*]?)/g, (_, slash, name, optional) => {
    if (name in parts) return slash + parts[name];
    if (optional) return '';
    throw new Error(`This test needs an example of :${name}.`);
  });
  expect(path).toMatch(route.pattern);
  return path;
}

/**
 * Opens a path, and answers only what its HTML asks for before anything else has arrived. That must be
 * enough to show `ready`. Then the rest is let through.
 */
async function expectTwoRoundTrips(page, path: string, ready: string) {
  const [atOnce, later] = [gate(), gate()];
  const asked = new Set();
  let named = [];
  await page.route('**/assets/*', async (route) => {
    const url = route.request().url();
    asked.add(url);
    await atOnce.opened;
    if (!named.includes(url)) await later.opened;
    await route.continue();
  });

  await page.goto(`./#/${path}`, { waitUntil: 'commit' });
  named = await namedByHtml(page);
  await expect.poll(() => [...asked].sort()).toEqual([...new Set(named)].sort());
  expect(asked.size, [...asked].join('\n')).toBeLessThanOrEqual(MOST_REQUESTS);

  atOnce.open();
  await expect(page.locator(ready).first()).toBeVisible();
  later.open();
}

function gate() {
  let open;
  return { opened: new Promise((done) => (open = done)), open };
}

async function expectNoShift(page) {
  await untilKanit(page);
  expect(await readShift(page)).toBe(0);
}

test('Home takes two round trips, and nothing shifts', async ({ page }) => {
  await expectTwoRoundTrips(page, '', 'body:not(:has(#drawn)) main');
  await expectNoShift(page);
});

test('Flood’s target stays put when it is 11, whose digits are the narrowest', async ({ page }) => {
  await expectTwoRoundTrips(page, 'flood/line/9', '[data-stat]');
  await expect(page.getByText('within 11')).toBeVisible();
  await expectNoShift(page);
});

test('nothing shifts as a duel’s link plays the friend’s move', async ({ page }) => {
  await expectTwoRoundTrips(page, `flood/duel/1/${DUEL.text}`, '[data-stat]');
  await expect(stat(page, 'score-2')).toHaveText('3');
  await expectNoShift(page);
});

/** Runs in the page, so that Express deals the same puzzle in every run. */
function fixChance() {
  let drawn = 0;
  crypto.getRandomValues = (words) => words.fill(++drawn);
}

for (const route of boards) {
  test(`#/${route.path} reaches its board in two round trips, in every game and language`, async ({
    otherPhone,
  }) => {
    // A language changes only which words are fetched, so the games take turns at them.
    for (const [at, locale] of Object.keys(languages).entries()) {
      const path = pathTo(route, players[at % players.length], at < players.length);
      await test.step(`${path} in ${locale}`, async () => {
        const page = await otherPhone({ locale });
        await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
        await page.addInitScript(fixChance);
        await expectTwoRoundTrips(page, path, '[data-stat]');
        await expect(page.locator('html')).toHaveAttribute('lang', locale);
        if (at < players.length) await expectNoShift(page);
        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await page.close();
      });
    }
  });
}

for (const [colorScheme, paper] of [
  ['light', 'rgb(250, 247, 242)'],
  ['dark', 'rgb(20, 22, 28)'],
]) {
  test(`Home is painted ${colorScheme} before any other file has arrived`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.route('**/assets/*', () => {});
    await page.goto('./', { waitUntil: 'commit' });
    await expect(page.getByRole('link', { name: /^Tap Tap Bug/ })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('background-color', paper);
  });
}

test('Home’s picture offers its links, and no button that cannot answer yet', async ({ page }) => {
  await page.route('**/assets/*', () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: /^Tap Tap Bug/ })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAttribute('href', '#/progress');
});

test('nothing shifts when the HTML stalls in the middle of Home', async ({ page, site }) => {
  const html = readFileSync(join(site.root, 'index.html'), 'utf8');
  const stall = html.indexOf('</a>', html.indexOf('href="#/progress"'));
  let carryOn;
  const server = createServer((request, response) => {
    if (request.url !== '/') return;
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, stall));
    carryOn = () => response.write(html.slice(stall, html.indexOf('</body>')));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
    await expect(page.locator('a[href="#/progress"]')).toBeAttached();
    expect(await readShift(page)).toBe(0);
    carryOn();
    await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
    expect(await readShift(page)).toBe(0);
  } finally {
    server.close().closeAllConnections();
  }
});
