import { levels, SECOND } from '../../src/games/bugs/levels.ts';
import { rules } from '../../src/games/bugs/rules.ts';
import { layFoods } from '../../src/games/bugs/table.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { watchTable } from '../support/bug-watch.ts';
import { serveSite } from '../support/site.ts';
import { simulate } from './bugs-players.ts';
import { installRobot } from './bugs-robot.ts';
import { heapOf, prepareWorker, SAME_NAME, SLOWDOWN, usedHeap } from './lab.ts';
import { mean, median, percentile, printTable } from './report.ts';

const REACTIONS_MS = [300, 450, 700];
const DEALS = 100;
const SEED = 1;
const CROWD = 100;
const FRAMES = 1800;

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

export default async function run([only]: string[]) {
  if (only !== 'browser') simulatedPlayers();
  if (only === 'players') return;

  const site = await serveSite();
  const browser = await launchChromium();
  async function robotAt(level) {
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await page.addInitScript(SAME_NAME);
    await page.goto(`${site.url}#/bugs/deal/1/${level}-${SEED}`);
    await watchTable(page);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.evaluate(installRobot, layFoods(SEED));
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
