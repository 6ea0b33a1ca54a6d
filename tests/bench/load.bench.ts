// `load [cold] [stored] [offline] [profile]`: how long the app takes to open and to be ready offline,
// beside release 1. RUNS=3 makes it three times quicker.
import { FIRST_RIDE } from '../../src/engine/ride.ts';
import { players } from '../e2e/players/index.ts';
import { readShift, untilKanit, watchRequests } from '../support/loading.ts';
import {
  besideRelease1,
  dealLink,
  inLab,
  READY,
  slowDown,
  subjectsOf,
  timeLaunch,
  timeLoad,
  titleOf,
  untilStored,
} from './lab.ts';
import { inTurns, median, printTable, runParts } from './report.ts';
import { tapsOf, untilPlayable } from './scripts.ts';
import { profileOf } from './trace.ts';

const RUNS = Number(process.env.RUNS ?? 9);
const PROFILES = 5;
const INSTALLS = 3;
const LATE_MS = 150;

const screens = [
  { name: 'Home', route: '', shows: READY.home },
  ...players.map((player) => ({
    name: player.name,
    route: dealLink(player),
    shows: READY.board,
    player,
  })),
];

/** Release 1 has no stations, stops or Express, so each stands beside its link to the same game. */
const puzzles = players.flatMap((player) =>
  Object.entries({
    'a station': `#/${player.id}/line/1`,
    'a stop': `#/ride/${FIRST_RIDE}/${player.id}`,
    Express: `#/${player.id}/express`,
  }).map(([kind, route]) => ({
    name: `${player.name}, ${kind}`,
    route,
    oldRoute: dealLink(player),
    shows: READY.board,
  })),
);

const middle = (runs, key) => Math.round(median(runs.map((run) => run[key])));

async function cold(lab, others) {
  const subjects = subjectsOf(lab.app, others, [...screens, ...puzzles]);
  const samples = await inTurns(RUNS, subjects, async ({ url, shows }) => {
    const context = await lab.visitor();
    const page = await context.newPage();
    const requests = watchRequests(page);
    await slowDown(page, { network: true });
    const usable = await timeLoad(page, url, shows);
    if (url !== others.baseline.url) await untilKanit(page);
    const shift = await readShift(page);
    await context.close();
    return { usable, shift, chain: Math.max(...requests.map(({ depth }) => depth)) };
  });
  printTable(
    `First visit on slow 4G, median of ${RUNS}`,
    besideRelease1(
      subjects,
      samples,
      (runs) => middle(runs, 'usable'),
      (runs) => ({
        'Requests in a row': Math.max(...runs.map(({ chain }) => chain)),
        'Worst layout shift': Math.max(...runs.map(({ shift }) => shift)).toFixed(4),
      }),
    ),
  );
}

async function stored(lab, { release1 }) {
  const sites = { 'Release 1': release1, Now: lab.app };
  const samples = await inTurns(INSTALLS, Object.values(sites), async (site) => {
    const context = await lab.visitor();
    const page = await context.newPage();
    Object.assign(site, { lateMs: LATE_MS, requests: [] });
    await page.goto(site.url, { waitUntil: 'commit' });
    const ms = await page.evaluate(() =>
      globalThis
        .found(() => document.body?.textContent.includes('Ready to play offline'))
        .then(globalThis.afterPaint),
    );
    site.lateMs = 0;
    await context.close();
    return { ms, requests: site.requests.length };
  });
  printTable(
    `A first visit until Home says that it is ready offline, each answer ${LATE_MS} ms late, median of ${INSTALLS}`,
    Object.keys(sites).map((name, at) => ({
      Build: name,
      ms: middle(samples[at], 'ms'),
      Ratio: middle(samples[at], 'ms') / middle(samples[0], 'ms'),
      Requests: middle(samples[at], 'requests'),
    })),
  );
}

async function offline(lab, others) {
  const subjects = subjectsOf(lab.app, others, screens);
  const context = await lab.profile();
  for (const { url, player } of subjects) {
    const page = await context.newPage();
    await page.goto(url);
    await untilStored(page);
    if (player) {
      await untilPlayable(page, player);
      const { targets } = tapsOf[player.id](page);
      for (const target of targets.slice(0, 3)) await target.tap({ force: true });
    }
    await page.close();
  }

  const [blank] = context.pages();
  const devtools = await context.newCDPSession(blank);
  await devtools.send('ServiceWorker.enable');
  const sites = [lab.app, others.baseline, others.release1];
  await Promise.all(sites.map((site) => site.stop()));
  const samples = await inTurns(RUNS, subjects, async ({ url, shows }) => {
    await devtools.send('ServiceWorker.stopAllWorkers');
    return timeLaunch(context, url, shows);
  });
  await Promise.all(sites.map((site) => site.start()));
  printTable(
    `Launch with the server stopped, each board three taps in, median of ${RUNS}`,
    besideRelease1(subjects, samples, median),
  );
}

async function profile(lab, others) {
  const subjects = subjectsOf(lab.app, others, screens);
  const samples = await inTurns(PROFILES, subjects, async ({ url, shows }) => {
    const context = await lab.visitor();
    const page = await context.newPage();
    await page.addInitScript(`painted(${JSON.stringify(shows)}).then(() => console.timeStamp())`);
    return profileOf(page, () => timeLoad(page, url, shows)).finally(() => context.close());
  });
  printTable(
    `The main thread during a first visit, in ms of CPU time at full speed, median of ${PROFILES}`,
    samples.map((runs, at) => ({
      Screen: titleOf(subjects[at]),
      ...Object.fromEntries(Object.keys(runs[0]).map((kind) => [kind, middle(runs, kind)])),
    })),
  );
}

export default (names: string[]) =>
  inLab(async (lab) =>
    runParts({ cold, stored, offline, profile }, names, lab, await lab.serveOthers()),
  );
