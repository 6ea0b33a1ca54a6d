// `results`: the screens that read results, and an import, on devices with few and with many.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '../../src/app/catalogue.ts';
import { addDays, dateOf } from '../../src/engine/calendar.ts';
import { seeded } from '../../src/engine/random.ts';
import { writeBackup } from '../../src/storage/backup-file.ts';
import { stationCount } from '../../src/ui/game-module.ts';
import { button } from '../support/test.ts';
import { inLab, slowDown, timeLaunch, untilStored } from './lab.ts';
import { inTurns, median, printTable } from './report.ts';

const COUNTS = [5000, 50_000];
const RUNS = 5;
const PER_DAY = 50;
const DAY_MS = 86_400_000;

const screens = [
  { name: 'Home', route: '#/', ready: 'body:not(:has(#drawn)) .stop.done' },
  { name: 'Home’s streak, of 100 and 1,000 days', route: '#/', ready: '[data-stat=streak]' },
  { name: 'A ticket', route: '#/result/ticket', ready: 'dialog[open]' },
  { name: 'Its rank and histogram', route: '#/result/ticket', ready: '.rank:not(:empty)' },
  { name: 'Flood’s leaderboard', route: '#/flood/scores', ready: 'ol li' },
  { name: 'Pairs’ leaderboard and tallies', route: '#/pairs/scores', ready: 'ol li' },
  { name: 'Progress', route: '#/progress', ready: 'dl' },
];

/**
 * Fifty results a day up to now, of every game and mode. Each day has a ride, five dailies and five
 * stations, so the streak is unbroken and every station has been played.
 */
function resultsOf(count: number) {
  const random = seeded(count, 'results');
  const now = { at: Date.now(), zone: -new Date().getTimezoneOffset() };
  const results = Array.from({ length: count }, (_, index) => {
    const game = catalogue[index % catalogue.length];
    const daysAgo = Math.floor(index / PER_DAY);
    const at = now.at - daysAgo * DAY_MS - (index % PER_DAY);
    const dated = { ...now, at, date: addDays(dateOf(now), -daysAgo) };
    const origin = [
      { kind: 'ride', ...dated },
      { kind: 'daily', ...dated },
      { kind: 'station', number: 1 + (daysAgo % stationCount(game.line)) },
    ][Math.floor((index % PER_DAY) / catalogue.length)] ?? { kind: 'free' };
    const mode = game.modes[origin.kind === 'free' ? random(0, game.modes.length - 1) : 0];
    const id = [0, 1, 2].map(() => random(0, 2 ** 31).toString(36)).join('-');
    const facts = Object.fromEntries(game.facts.map((fact) => [fact, random(0, 40)]));
    return {
      id,
      game: game.id,
      variant: ['ride', 'station'].includes(origin.kind) ? 'station' : mode.id,
      origin,
      challenges: [],
      name: 'Ada',
      verdict: random(0, 3) ? 'won' : 'lost',
      // Flood has only two ways to win, so its ranks are the most crowded.
      facts: 'best' in facts ? { ...facts, moves: facts.best + random(0, 1) } : facts,
      assisted: !random(0, 4),
      activeMs: random(10_000, 300_000),
      finishedAt: at,
      ...(mode.tallied && { players: ['Ada', 'Bo'] }),
      dealKey: `${game.id}/${id}`,
      rulesVersion: 1,
      options: {},
      // About as long as a real one.
      deal: { board: '012345'.repeat(30) },
    };
  });
  const win = results.find(({ game, origin }) => game === 'flood' && origin.kind === 'free');
  // The latest result, and the slowest of its band, so that its ticket has the most to count.
  Object.assign(win, { id: 'ticket', verdict: 'won', assisted: false, deal: undefined });
  Object.assign(win, { activeMs: 300_000, finishedAt: now.at + 1 });
  return results;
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
