// `results`: the screens that read results, and an import, on devices with few and with many.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '../../src/app/catalogue.ts';
import { addDays, dateOf } from '../../src/engine/calendar.ts';
import { seeded } from '../../src/engine/random.ts';
import { writeBackup } from '../../src/storage/backup-file.ts';
import { button } from '../support/test.ts';
import { inLab, slowDown, timeLaunch, untilStored } from './lab.ts';
import { inTurns, median, printTable } from './report.ts';

const COUNTS = [5000, 50_000];
const RUNS = 5;
const PER_DAY = 50;
const DAY_MS = 86_400_000;

const screens = [
  { name: 'Home', route: '#/', ready: 'body:not(:has(#drawn)) .done' },
  { name: 'Home’s streak, of 100 and 1,000 days', route: '#/', ready: '.legend span:not(:empty)' },
  { name: 'Flood’s leaderboard', route: '#/flood/scores', ready: 'ol li' },
  { name: 'Pairs’ leaderboard and tallies', route: '#/pairs/scores', ready: 'ol li' },
  { name: 'Progress', route: '#/progress', ready: 'dl' },
];

/** Fifty results a day up to now, of every game and variant. Five are dailies, so the streak is unbroken. */
function resultsOf(count: number) {
  const random = seeded(count, 'results');
  const now = { at: Date.now(), zone: -new Date().getTimezoneOffset() };
  return Array.from({ length: count }, (_, index) => {
    const game = catalogue[index % catalogue.length];
    const daysAgo = Math.floor(index / PER_DAY);
    const at = now.at - daysAgo * DAY_MS;
    const daily = index % PER_DAY < catalogue.length;
    const { id: variant, match } = game.variants[daily ? 0 : random(0, game.variants.length - 1)];
    return {
      id: [0, 1, 2].map(() => random(0, 2 ** 31).toString(36)).join('-'),
      game: game.id,
      variant,
      name: 'Ada',
      verdict: random(0, 3) ? 'won' : 'lost',
      facts: Object.fromEntries(game.facts.map((fact) => [fact, random(0, 40)])),
      assisted: !random(0, 4),
      activeMs: random(10_000, 300_000),
      finishedAt: at,
      ...(match && { players: ['Ada', 'Bo'] }),
      ...(daily && { daily: { ...now, at, date: addDays(dateOf(now), -daysAgo) } }),
    };
  });
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A new profile that has imported `count` results, and how long the import's two steps took. */
async function deviceWith(lab, count: number) {
  const results = resultsOf(count);
  const tried = results.map(({ game, id }) => `${game}/${id}`);
  const file = join(lab.folder, `${count}.json`);
  writeFileSync(
    file,
    writeBackup({ settings: {}, saves: [], results, rides: [], tried, damaged: [] }),
  );

  const context = await lab.profile();
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(`${lab.app.url}#/settings`);
  await untilStored(page);
  await slowDown(page);
  const preview = await timed(async () => {
    await page.locator('[type=file]').setInputFiles(file);
    await page.evaluate(() => globalThis.painted('dialog[open]'));
  });
  await button(page, 'Import').click();
  const merge = await timed(() =>
    page.evaluate(() => globalThis.found(() => document.body.textContent.includes('Imported'))),
  );
  await page.close();
  return { context, preview, merge };
}

const row = (What: string, [few, many]: number[]) => ({
  What,
  [`${COUNTS[0].toLocaleString('en')}, ms`]: Math.round(few),
  [`${COUNTS[1].toLocaleString('en')}, ms`]: Math.round(many),
  Ratio: many / few,
});

export default () =>
  inLab(async (lab) => {
    const devices = [];
    for (const count of COUNTS) devices.push(await deviceWith(lab, count));
    const rows = [];
    for (const { name, route, ready } of screens) {
      const samples = await inTurns(RUNS, devices, ({ context }) =>
        timeLaunch(context, lab.app.url + route, ready),
      );
      rows.push(row(name, samples.map(median)));
    }
    printTable(`By results stored: a launch to each screen (median of ${RUNS}), and one import`, [
      ...rows,
      row(
        'Import, to its dialog',
        devices.map(({ preview }) => preview),
      ),
      row(
        'Import, storing',
        devices.map(({ merge }) => merge),
      ),
    ]);
  });
