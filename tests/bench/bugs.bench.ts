import { join } from 'node:path';
import { build } from 'vite';
import { SECOND } from '../../src/games/bugs/model/deal.ts';
import { dealLevel, levels } from '../../src/games/bugs/model/levels.ts';
import { findMode } from '../../src/games/bugs/model/modes.ts';
import { rules } from '../../src/games/bugs/model/rules.ts';
import { scatterPlates } from '../../src/games/bugs/model/table.ts';
import { foodLeftAlone } from '../../src/games/bugs/puzzles/generate.ts';
import line from '../../src/games/bugs/puzzles/line.ts';
import { simulate } from '../../src/games/bugs/solver/player.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { watchTable } from '../support/bug-watch.ts';
import { serveSite } from '../support/site.ts';
import { installRobot } from './bugs-robot.ts';
import { heapOf, prepareWorker, SAME_NAME, SLOWDOWN, usedHeap } from './lab.ts';
import { inTurns, mean, median, percentile, printTable, runParts } from './report.ts';

const REACTIONS_MS = [300, 450, 700];
const DEALS = 40;
const ATTEMPTS = 10;
const SEED = 1;
const CROWD = 100;
const FRAMES = 1800;

const starsAt = (end) => findMode(end.deal.level).stars(rules.outcome(end));

function players() {
  const rows = levels.flatMap((level) =>
    REACTIONS_MS.map((reactionMs) => {
      const ends = Array.from(
        { length: DEALS },
        (_, seed) => simulate(dealLevel(level, seed), reactionMs).state,
      );
      const seconds = ends.map(({ tick }) => Math.floor(tick / SECOND));
      const wins = ends.filter((end) => rules.outcome(end).verdict === 'won').length;
      return {
        Level: level,
        'Reaction, ms': reactionMs,
        Won: ends[0].deal.seconds === null ? '–' : wins,
        'Median score': median(ends.map(({ score }) => score)),
        'Mean stars': mean(ends.map(starsAt)),
        'Median seconds': median(seconds),
        '10th to 90th percentile': `${percentile(seconds, 0.1)}–${percentile(seconds, 0.9)}`,
      };
    }),
  );
  printTable(`Simulated players, ${DEALS} deals each`, rows);
}

async function stations() {
  const all = await Promise.all(Array.from({ length: 30 }, (_, at) => line.deal(at + 1)));
  const rows = ['Garden', 'Meadow', 'Night'].flatMap((zone, index) => {
    const deals = all.slice(index * 10, index * 10 + 10);
    const idle = deals.filter((deal) => foodLeftAlone(deal) > 0).length;
    return REACTIONS_MS.map((reactionMs) => {
      // These are not the attempts that the generator chose the stations by.
      const stars = deals.map((deal) =>
        Array.from({ length: ATTEMPTS }, (_, at) =>
          starsAt(simulate(deal, reactionMs, 100 + at).state),
        ),
      );
      return {
        Zone: zone,
        'Reaction, ms': reactionMs,
        'Passed, %': Math.round(100 * mean(stars.flat().map((some) => Number(some > 0)))),
        'Mean stars, first five': mean(stars.slice(0, 5).flat()),
        'Last five': mean(stars.slice(5).flat()),
        'Best stars of 30': stars.reduce((sum, tries) => sum + Math.max(...tries), 0),
        'Passed by doing nothing': idle,
      };
    });
  });
  printTable(`The line, ${ATTEMPTS} attempts at each station`, rows);
}

async function crowd() {
  const lib = {
    entry: join(import.meta.dirname, 'bugs-crowd.ts'),
    name: 'crowd',
    formats: ['iife'],
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const time = (level) => page.evaluate((one) => window.crowd.timeFrames(one), level);
    // The first second of each draws its sprites.
    await inTurns(2, ['swarm', 'wild'], time);
    const runs = await inTurns(15, ['swarm', 'wild'], time);
    const rows = ['page', 'worker'].map((part) => {
      const [swarm, mixed] = runs.map((times) => median(times.map((one) => one[part])));
      return { Thread: part, Swarm: swarm, Mixed: mixed, Ratio: mixed / swarm };
    });
    printTable('A frame of 100 bugs in ms, as the median of 15 seconds', rows);
  } finally {
    await browser.close();
  }
}

/** Returns `send` for the page's worker, to which Playwright gives no session. */
async function workerSession(devtools) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const send = (method) =>
    new Promise((done) => {
      devtools.once('Target.receivedMessageFromTarget', ({ message }) =>
        done(JSON.parse(message).result),
      );
      const message = JSON.stringify({ id: 1, method });
      void devtools.send('Target.sendMessageToTarget', { sessionId, message });
    });
  return { send };
}

/** Ten minutes at ten frames a second, as fast as the machine can play them. */
async function heap(title, { page, devtools }) {
  const worker = await workerSession(devtools);
  const rows = [];
  for (let minute = 1; minute <= 10; minute++) {
    await page.evaluate(() => window.robot.hurry(60));
    const { kB, code } = await heapOf(devtools);
    rows.push({
      Minute: minute,
      'Taps so far': await page.evaluate(() => window.robot.taps),
      'Page, kB': Math.round(kB),
      'Less compiled code, kB': Math.round(kB - code),
      'Worker, kB': Math.round(await usedHeap(worker)),
    });
  }
  printTable(`Heap after a collection, ${title}`, rows);
}

/** In the worker: notes how long each frame's callbacks take in all. */
function timePainting() {
  const request = requestAnimationFrame;
  globalThis.costs = new Map();
  globalThis.requestAnimationFrame = (callback) =>
    request((frame) => {
      const start = performance.now();
      callback(frame);
      costs.set(frame, (costs.get(frame) ?? 0) + performance.now() - start);
    });
}

async function frameCost({ page, devtools }) {
  const [worker] = page.workers();
  await prepareWorker(worker);
  await worker.evaluate(timePainting);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const rows = [];
  for (const input of ['Touch', 'Keyboard']) {
    if (input === 'Keyboard') await page.keyboard.press('Shift');
    await worker.evaluate(() => costs.clear());
    const frames = await page.evaluate((args) => window.robot.time(...args), [FRAMES, CROWD]);
    const onPage = frames.map(({ ms }) => ms);
    const painting = await worker.evaluate(() => [...costs.values()]);
    rows.push({
      'Drawn for': input,
      'Living bugs': Math.round(mean(frames.map(({ bugs }) => bugs))),
      'Page, median': median(onPage),
      'Page, 95%': percentile(onPage, 0.95),
      'Worker, median': median(painting),
      'Worker, 95%': percentile(painting, 0.95),
    });
  }
  printTable(
    `Script per frame in ms, ${FRAMES} frames of ${CROWD} bugs or more; the page is slowed ${SLOWDOWN}×`,
    rows,
  );
}

async function inBrowser() {
  const site = await serveSite();
  const browser = await launchChromium();
  async function robotAt(level) {
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await page.addInitScript(SAME_NAME);
    await page.goto(`${site.url}#/bugs/deal/1/${level}-${SEED}`);
    await watchTable(page);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.evaluate(installRobot, scatterPlates(SEED));
    return { page, devtools: await page.context().newCDPSession(page) };
  }
  try {
    const swarm = await robotAt('swarm');
    await heap('in one round of Swarm', swarm);
    await frameCost(swarm);
    await swarm.page.close();
    await heap('in one round of level 2 after another', await robotAt('2'));
  } finally {
    await browser.close();
    await site.stop();
  }
}

export default (names: string[]) =>
  runParts({ players, stations, crowd, browser: inBrowser }, names);
