// `results`: the screens that read results, and an import, on devices with few and with many.
import { button } from '../support/test.ts';
import { inLab, slowDown, timeLaunch, untilStored } from './lab.ts';
import { writeManyResults } from './many-results.ts';
import { inTurns, median, printTable } from './report.ts';

const COUNTS = [5000, 50_000];
const RUNS = 5;
const PER_DAY = 50;

const screens = [
  { name: 'Home', route: '#/', ready: 'body:not(:has(#drawn)) .stop.done' },
  { name: 'Home’s streak, of 100 and 1,000 days', route: '#/', ready: '[data-stat=streak]' },
  { name: 'A ticket', route: '#/result/ticket', ready: 'dialog[open]' },
  { name: 'Its rank and histogram', route: '#/result/ticket', ready: '.rank:not(:empty)' },
  { name: 'Flood’s leaderboard', route: '#/flood/scores', ready: 'ol li' },
  { name: 'Pairs’ leaderboard and tallies', route: '#/pairs/scores', ready: 'ol li' },
  { name: 'Progress', route: '#/progress', ready: 'dl' },
];

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A new profile that has imported `count` results, and how long the import's two steps took. */
async function deviceWith(lab, count: number) {
  const file = writeManyResults(lab.folder, count, PER_DAY);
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
  // The click is timed too, since it does not return while the page is busy.
  const merge = await timed(async () => {
    await button(page, 'Import').click();
    await page.evaluate(() =>
      globalThis.found(() => document.body.textContent.includes('Imported')),
    );
  });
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
