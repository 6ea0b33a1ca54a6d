import { levels, SECOND } from '../../src/games/bugs/levels.ts';
import { rules } from '../../src/games/bugs/rules.ts';
import { layFoods } from '../../src/games/bugs/table.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { watchTable } from '../support/bug-watch.ts';
import { serveSite } from '../support/site.ts';
import { simulate } from './bugs-players.ts';
import { installRobot } from './bugs-robot.ts';
import { mean, median, percentile, printTable } from './report.ts';

const REACTIONS_MS = [300, 450, 700];
const DEALS = 100;
const SEED = 1;
const CROWD = 100;
const FRAMES = 600;

function simulatedPlayers() {
  const rows = levels.flatMap((level) =>
    REACTIONS_MS.map((reactionMs) => {
      const ends = Array.from({ length: DEALS }, (_, seed) =>
        simulate({ level, seed }, reactionMs),
      );
      const seconds = ends.map(({ tick }) => Math.floor(tick / SECOND));
      const wins = ends.filter((end) => rules.outcome(end).verdict === 'won').length;
      return {
        Level: level,
        'Reaction, ms': reactionMs,
        Won: level === 'swarm' ? '–' : wins,
        'Mean score': Math.round(mean(ends.map(({ score }) => score))),
        'Median seconds': median(seconds),
        '10th to 90th percentile': `${percentile(seconds, 0.1)}–${percentile(seconds, 0.9)}`,
      };
    }),
  );
  printTable(`Simulated players, ${DEALS} deals each`, rows);
}

/** Ten minutes of one Swarm round at ten frames a second, as fast as the machine can play them. */
async function heap(page, devtools) {
  const rows = [];
  for (let minute = 1; minute <= 10; minute++) {
    await page.evaluate(() => window.robot.hurry(60));
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const kills = await page.evaluate(() => window.robot.taps);
    rows.push({ Minute: minute, 'Taps so far': kills, 'Heap, kB': Math.round(usedSize / 1000) });
  }
  printTable('Heap after a collection', rows);
}

async function frameCost(page, devtools) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const rows = [];
  for (const input of ['Touch', 'Keyboard']) {
    if (input === 'Keyboard') await page.keyboard.press('Shift');
    const frames = await page.evaluate((args) => window.robot.time(...args), [FRAMES, CROWD]);
    const costs = frames.map(({ ms }) => ms);
    rows.push({
      'Drawn for': input,
      'Living bugs': Math.round(mean(frames.map(({ bugs }) => bugs))),
      'Median, ms': median(costs),
      '95th percentile, ms': percentile(costs, 0.95),
    });
  }
  printTable(`Script per frame, ${FRAMES} frames of ${CROWD} bugs or more, CPU slowed 4×`, rows);
}

export default async function run([only]: string[]) {
  if (only !== 'browser') simulatedPlayers();
  if (only === 'players') return;

  const site = await serveSite();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await page.addInitScript('globalThis.__name = (f) => f');
    await page.goto(`${site.url}#/bugs/deal/1/swarm-${SEED}`);
    await watchTable(page);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.evaluate(installRobot, layFoods(SEED));
    const devtools = await page.context().newCDPSession(page);
    await heap(page, devtools);
    await frameCost(page, devtools);
  } finally {
    await browser.close();
    await site.stop();
  }
}
