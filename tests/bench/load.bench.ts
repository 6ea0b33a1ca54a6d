// `load [cold] [offline] [profile]`: how long the app takes to open, beside an app of one button.
import { players } from '../e2e/players/index.ts';
import { readShift, untilKanit, watchRequests } from '../support/loading.ts';
import { dealLink, inLab, READY, slowDown, timeLaunch, timeLoad, untilStored } from './lab.ts';
import { inTurns, median, printTable, runParts } from './report.ts';
import { profileOf } from './trace.ts';

const RUNS = 15;
const PROFILES = 5;

const subjectsOf = (app, baseline) => [
  { name: 'Baseline', url: baseline.url, ready: READY.baseline },
  { name: 'Home', url: app.url, ready: READY.home },
  ...players.map((player) => ({
    name: player.name,
    url: app.url + dealLink(player),
    ready: READY.board,
    player,
  })),
];

/** In the page. */
function readTimeline() {
  const [page] = performance.getEntriesByType('navigation');
  const scripts = performance.getEntriesByType('resource').filter(({ name }) => /\.js$/.test(name));
  return {
    firstPaint: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    downloaded: Math.max(...[page, ...scripts].map(({ responseEnd }) => responseEnd)),
  };
}

const middle = (runs, key) => Math.round(median(runs.map((run) => run[key])));

async function cold(lab, baseline) {
  const subjects = subjectsOf(lab.app, baseline);
  const samples = await inTurns(RUNS, subjects, async ({ url, ready }) => {
    const context = await lab.visitor();
    const page = await context.newPage();
    const requests = watchRequests(page);
    await slowDown(page, { network: true });
    const usable = await timeLoad(page, url, ready);
    if (url !== baseline.url) await untilKanit(page);
    const shift = await readShift(page);
    const timeline = await page.evaluate(readTimeline);
    await context.close();
    return { ...timeline, usable, shift, chain: Math.max(...requests.map(({ depth }) => depth)) };
  });
  printTable(
    `First visit on slow 4G, median of ${RUNS}`,
    samples.map((runs, at) => ({
      Screen: subjects[at].name,
      'First paint, ms': middle(runs, 'firstPaint'),
      'Last byte, ms': middle(runs, 'downloaded'),
      'Usable, ms': middle(runs, 'usable'),
      '× baseline': middle(runs, 'usable') / middle(samples[0], 'usable'),
      'Requests in a row': Math.max(...runs.map(({ chain }) => chain)),
      'Worst layout shift': Math.max(...runs.map(({ shift }) => shift)).toFixed(4),
    })),
  );
}

async function offline(lab, baseline) {
  const subjects = subjectsOf(lab.app, baseline);
  const context = await lab.profile();
  for (const { url, player } of subjects) {
    const page = await context.newPage();
    await page.goto(url);
    await untilStored(page);
    await player?.ready(page);
    for (let move = 0; player && move < 3; move++) await player.move(page);
    await page.close();
  }

  const [blank] = context.pages();
  const devtools = await context.newCDPSession(blank);
  await devtools.send('ServiceWorker.enable');
  await Promise.all([lab.app.stop(), baseline.stop()]);
  const samples = await inTurns(RUNS, subjects, async ({ url, ready }) => {
    await devtools.send('ServiceWorker.stopAllWorkers');
    return timeLaunch(context, url, ready);
  });
  await Promise.all([lab.app.start(), baseline.start()]);
  printTable(
    `Launch with the server stopped, each board three moves in, median of ${RUNS}`,
    samples.map((times, at) => ({
      Screen: subjects[at].name,
      'Usable, ms': Math.round(median(times)),
      '× baseline': median(times) / median(samples[0]),
    })),
  );
}

async function profile(lab, baseline) {
  const subjects = subjectsOf(lab.app, baseline);
  const samples = await inTurns(PROFILES, subjects, async ({ url, ready }) => {
    const context = await lab.visitor();
    const page = await context.newPage();
    await page.addInitScript(`painted(${JSON.stringify(ready)}).then(() => console.timeStamp())`);
    return profileOf(page, () => timeLoad(page, url, ready)).finally(() => context.close());
  });
  printTable(
    `The main thread during a first visit, in ms of CPU time at full speed, median of ${PROFILES}`,
    samples.map((runs, at) => ({
      Screen: subjects[at].name,
      ...Object.fromEntries(Object.keys(runs[0]).map((kind) => [kind, middle(runs, kind)])),
    })),
  );
}

export default (names: string[]) =>
  inLab(async (lab) => runParts({ cold, offline, profile }, names, lab, await lab.serveBaseline()));
