// What the browser benchmarks share: the sites, a slow phone, and a clock in the page.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needRelease, releases } from '../../scripts/releases.js';
import { launchChromium, launchProfile, phone, wholeBrowser } from '../support/browser.ts';
import { serveSite } from '../support/site.ts';

export const SLOWDOWN = 4;
const SLOW_4G = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** tsx wraps the functions that are sent to a page in a helper of its own. */
export const SAME_NAME = 'globalThis.__name = (f) => f';

/** As GitHub Pages sends it. */
const MAX_AGE = 600;

/** What is in the page once each screen can be used. */
export const READY = {
  baseline: 'button',
  home: 'body:not(:has(#drawn)) main',
  board: '[data-stat]',
};

export const dealLink = ({ id, largest }, text = largest) => `#/${id}/deal/1/${text}`;

/** The one button, and then each screen twice: in release 1, which may take `oldRoute`, and in this build. */
export const subjectsOf = (app, { baseline, release1 }, screens) => [
  { name: 'One button', id: 'baseline', url: baseline.url, shows: READY.baseline },
  ...screens.flatMap((screen) => [
    { ...screen, old: true, url: release1.url + (screen.oldRoute ?? screen.route) },
    { ...screen, old: false, url: app.url + screen.route },
  ]),
];

export const titleOf = ({ name, old }) => (old ? `${name}, release 1` : name);

/** A row for each screen, where `figureOf` is set beside release 1's. `more` adds columns. */
export const besideRelease1 = (subjects, samples, figureOf, more = () => ({})) =>
  subjects.flatMap(({ name, old }, at) => {
    if (old) return [];
    const [before, now] = [at ? figureOf(samples[at - 1]) : null, figureOf(samples[at])];
    return {
      Screen: name,
      'Release 1, ms': before && Math.round(before),
      'Now, ms': Math.round(now),
      Ratio: before && now / before,
      ...more(samples[at]),
    };
  });

/** In the page, from its start: `painted(selector)` gives the time of the first frame with a match. */
function installClock() {
  globalThis.afterPaint = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (port1.close(), done(performance.now()));
      requestAnimationFrame(() => port2.postMessage(null));
    });
  globalThis.found = (find) =>
    new Promise((done) => {
      const look = () => find() && (observer.disconnect(), done(find()));
      const observer = new MutationObserver(look);
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      look();
    });
  globalThis.painted = (selector) =>
    globalThis.found(() => document.querySelector(selector)).then(globalThis.afterPaint);
}

function buildBaseline(outDir: string) {
  const vite = join(import.meta.dirname, '../../node_modules/vite/bin/vite.js');
  const cwd = join(import.meta.dirname, 'baseline');
  const env = { ...process.env, BASELINE_OUT: outDir };
  execFileSync(process.execPath, [vite, 'build'], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

export async function slowDown(page, { network = false } = {}) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  if (network) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_4G });
  }
}

/** Gives a worker what `inLab` gives each page. */
export const prepareWorker = (worker) => worker.evaluate(`${SAME_NAME}; (${installClock})()`);

/** The script heap in kB, once all that can be collected has been. */
export async function usedHeap(devtools): Promise<number> {
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
}

/** A page's heap, and how much of it is code that the browser has compiled, in kB. */
export async function heapOf(devtools) {
  const kB = await usedHeap(devtools);
  let text = '';
  const gather = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', gather);
  // Left on, the profiler follows every object that a collection moves, which slows later frames.
  await devtools.send('HeapProfiler.disable');

  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let code = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[nodes[at]] === 'code') code += nodes[at + fields.indexOf('self_size')];
  }
  return { kB, code: code / 1000 };
}

/** Opens `url` in a blank page, and gives the milliseconds until `ready` was painted. */
export async function timeLoad(page, url: string, ready: string): Promise<number> {
  await page.addInitScript(`globalThis.loadTime = painted(${JSON.stringify(ready)})`);
  await page.goto(url, { waitUntil: 'commit' });
  // Asking early would have the page run Playwright's own scripts while it loads.
  await page.waitForTimeout(1200);
  return page.evaluate(() => globalThis.loadTime);
}

/** The same in a page of its own, which is slowed down and then closed. */
export async function timeLaunch(context, url: string, ready: string): Promise<number> {
  const page = await context.newPage();
  await slowDown(page);
  return timeLoad(page, url, ready).finally(() => page.close());
}

export const untilStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });

/** Runs `work` with a lab, and then closes all that the lab has opened. */
export async function inLab(work) {
  const folder = mkdtempSync(join(tmpdir(), 'fivestop-bench-'));
  const browser = await launchChromium(wholeBrowser);
  const closers = [() => browser.close()];

  async function serve(options) {
    const site = await serveSite({ maxAge: MAX_AGE, gzip: true, ...options });
    closers.push(site.stop);
    return site;
  }
  async function prepare(context) {
    closers.push(() => context.close());
    await context.addInitScript(SAME_NAME);
    // Taps are timed from their events, which must therefore carry their real times.
    await context.addInitScript('globalThis.quickFingers = true');
    await context.addInitScript(installClock);
    return context;
  }

  try {
    await work({
      folder,
      app: await serve({}),
      /** What this build is measured against: an app of one button, and release 1. */
      async serveOthers() {
        const root = join(folder, 'baseline');
        buildBaseline(root);
        const [first] = releases;
        needRelease(first);
        return { baseline: await serve({ root }), release1: await serve({ root: first.site }) };
      },
      /** A first visit: nothing cached and nothing stored. */
      visitor: async () => prepare(await browser.newContext(phone)),
      /** A profile on disk, as a phone has. */
      profile: async () => prepare(await launchProfile(mkdtempSync(join(folder, 'profile-')))),
    });
  } finally {
    for (const close of closers.reverse()) await close();
    rmSync(folder, { recursive: true, force: true });
  }
}
