import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readShift, untilKanit } from '../support/loading.ts';
import { expect, test } from '../support/test.ts';
import { players } from './players/index.ts';

const screens = [
  { name: 'Home', route: './', budget: 60_000, ready: 'body:not(:has(#drawn)) main' },
  ...players.flatMap(({ id, name, largest }) =>
    [
      { name: `a link to ${name}`, route: `#/${id}/deal/1/${largest}` },
      { name: `the daily of ${name}`, route: `#/${id}/daily` },
    ].map((screen) => ({ ...screen, budget: 85_000, ready: '[data-stat]' })),
  ),
];

async function visit(page, { route, ready }) {
  await page.goto(route);
  await page.locator(ready).first().waitFor();
  await untilKanit(page);
  await page.waitForLoadState('networkidle');
}

// With no precache, all that the server is asked for is the page's own.
test.use({ serviceWorkers: 'block' });

/** The scripts that the HTML asks for by itself, before any has arrived. */
async function askedAtOnce(context, site, { route }) {
  const asked = new Set();
  const page = await context.newPage();
  await page.route('**/*.js', (stalled) =>
    asked.add(stalled.request().url().slice(site.url.length)),
  );
  await page.goto(route, { waitUntil: 'commit' });
  await page.locator('#app').waitFor({ state: 'attached' });
  // The list is complete once it has stopped growing.
  for (let known = -1; !asked.size || asked.size !== known; await page.waitForTimeout(400)) {
    known = asked.size;
  }
  await page.close();
  return [...asked];
}

for (const screen of screens) {
  test(`${screen.name} shows with only the scripts that it asks for at once, within ${screen.budget / 1000} kB`, async ({
    page,
    site,
    context,
  }) => {
    const asked = await askedAtOnce(context, site, screen);
    await page.route('**/*.js', (route) => {
      if (asked.includes(route.request().url().slice(site.url.length))) return route.continue();
    });
    await page.goto(screen.route, { waitUntil: 'commit' });
    await expect(page.locator(screen.ready).first()).toBeVisible();

    const sizes = ['index.html', ...asked].map(
      (file) => gzipSync(readFileSync(join(site.root, file))).length,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(screen.budget);
  });

  test(`nothing shifts on a first visit to ${screen.name}`, async ({ page }) => {
    await visit(page, screen);
    expect(await readShift(page)).toBe(0);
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
