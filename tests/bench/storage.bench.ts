// `storage [freezes] [durability]`: what a large import does to the page, and the disk to a move.
import { statSync } from 'node:fs';
import { flood } from '../e2e/players/flood.ts';
import { button, dialog } from '../support/test.ts';
import { dealLink, inLab, slowDown, untilStored } from './lab.ts';
import { writeManyResults } from './many-results.ts';
import { inTurns, median, percentile, printTable, runParts } from './report.ts';
import { tasksOf } from './trace.ts';

/** Ten years, in 31 MB. */
const [RESULTS, PER_DAY] = [54_750, 15];
const MOST_FREEZE_MS = 200;
const MOVES = 40;

async function freezes(lab) {
  const file = writeManyResults(lab.folder, RESULTS, PER_DAY);
  const page = await (await lab.profile()).newPage();
  await page.goto(`${lab.app.url}#/settings`);
  await untilStored(page);
  const until = (text: string) =>
    page.evaluate((text) => globalThis.found(() => document.body.textContent.includes(text)), text);
  async function read() {
    await page.locator('[type=file]').setInputFiles(file);
    await page.evaluate(() => globalThis.painted('dialog[open]'));
  }
  const steps = {
    'Reading it': read,
    async 'Storing it'() {
      await button(dialog(page), 'Import').click();
      await until('Imported');
      // Throws if any result was left out.
      await page.getByText(RESULTS.toLocaleString('en')).waitFor({ timeout: 5000 });
    },
    'Reading it again': read,
  };

  const rows = [];
  for (const [Step, work] of Object.entries(steps)) {
    const tasks = await tasksOf(page, work);
    const longest = tasks.reduce((most, ms) => Math.max(most, ms));
    const total = tasks.reduce((sum, ms) => sum + ms);
    rows.push({ Step, 'In all, ms': Math.round(total), 'Longest task, ms': Math.round(longest) });
    if (longest >= MOST_FREEZE_MS) process.exitCode = 1;
  }
  const megabytes = Math.round(statSync(file).size / 1e6);
  printTable(
    `The main thread's CPU time at full speed, importing ${RESULTS} results in ${megabytes} MB`,
    rows,
  );
}

/** In the page: gives every write `globalThis.durability`, and times each tap to its paint. */
function watchMoves() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode) {
    return transaction.call(this, names, mode, { durability: globalThis.durability });
  };
  addEventListener(
    'click',
    ({ timeStamp }) => (globalThis.tapTime = globalThis.afterPaint().then((at) => at - timeStamp)),
    true,
  );
}

async function durability(lab) {
  const page = await (await lab.profile()).newPage();
  await page.goto(lab.app.url + dealLink(flood));
  await untilStored(page);
  await flood.ready(page);
  await page.evaluate(watchMoves);
  await slowDown(page);
  const kinds = ['relaxed', 'strict'];
  const samples = await inTurns(MOVES, kinds, async (kind) => {
    await page.evaluate((kind) => (globalThis.durability = kind), kind);
    await flood.move(page);
    const ms = await page.evaluate(() => globalThis.tapTime);
    await button(page, 'Undo').tap();
    await page.waitForTimeout(400);
    return ms;
  });
  printTable(
    `Tap to paint on Flood's largest board, with a profile on disk, of ${MOVES} moves each`,
    kinds.map((Durability, at) => ({
      Durability,
      'Median, ms': Math.round(median(samples[at])),
      '95th percentile, ms': Math.round(percentile(samples[at], 0.95)),
    })),
  );
}

export default (names: string[]) => inLab((lab) => runParts({ freezes, durability }, names, lab));
