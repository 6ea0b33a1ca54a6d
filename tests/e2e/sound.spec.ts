// The sounds are rendered offline, in the browser's own audio engine, and measured.
import { build } from 'vite';
import { HIGHEST_STEP, LOWEST_STEP, tunes } from '../../src/platform/sound/tunes.ts';
import { voices } from '../../src/platform/sound/voices.ts';
import { expect, test } from '../support/test.ts';
import { flood } from './players/flood.ts';

let synth: string;

test.beforeAll(async () => {
  const lib = { entry: 'src/platform/sound/synth.ts', name: 'synth', formats: ['iife' as const] };
  const bundles = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  synth = bundles[0].output[0].code;
});

/** Plays each list of `[tune, voice, step]` at one instant, and measures what comes out. */
async function measure(page, takes) {
  await page.addScriptTag({ content: synth });
  return page.evaluate(async (takes) => {
    const RATE = 44_100;
    const measured = [];
    for (const cues of takes) {
      const audio = new OfflineAudioContext(1, 2 * RATE, RATE);
      for (const cue of cues) globalThis.synth.playTune(audio, ...cue);
      const samples = (await audio.startRendering()).getChannelData(0);
      const peakOf = (part) => part.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
      // Once its scrape is over, a note crosses zero about as often as its frequency.
      const steady = samples.subarray(0.08 * RATE, 0.16 * RATE);
      const crossings = steady.filter((one, at) => one > 0 && steady[at - 1] <= 0).length;
      const [peak, tail] = [peakOf(samples), peakOf(samples.subarray(-RATE / 10))];
      measured.push({ peak, tail, hertz: crossings / 0.08 });
    }
    return measured;
  }, takes);
}

const names = Object.keys(voices);

test('every cue of every voice is heard, is soft, and ends', async ({ page }) => {
  const cues = names.flatMap((voice) =>
    Object.values(tunes).flatMap((tune) =>
      [LOWEST_STEP, 0, HIGHEST_STEP].map((step) => [tune, voice, step]),
    ),
  );
  const measured = await measure(
    page,
    cues.map((cue) => [cue]),
  );
  for (const [at, { peak, tail }] of measured.entries()) {
    const which = JSON.stringify(cues[at]);
    expect(peak, which).toBeGreaterThan(0.04);
    expect(peak, which).toBeLessThan(0.4);
    expect(tail, which).toBeLessThan(0.001);
  }
});

test('three fingers that end a round at once do not clip', async ({ page }) => {
  const pile = [tunes.great, tunes.great, tunes.great, tunes.perfect, tunes.star];
  const takes = names.map((voice) => pile.map((tune) => [tune, voice, 0]));
  for (const { peak } of await measure(page, takes)) expect(peak).toBeLessThan(1);
});

test('a run climbs a scale, and stops at its top', async ({ page }) => {
  const steps = [0, 1, 2, 5, HIGHEST_STEP, 500];
  for (const voice of names) {
    const takes = steps.map((step) => [[tunes.tap, voice, step]]);
    const hertz = (await measure(page, takes)).map(({ hertz }) => hertz);
    for (const at of [1, 2, 3, 4]) expect(hertz[at], voice).toBeGreaterThan(hertz[at - 1]);
    expect(hertz[3] / hertz[0], voice).toBeCloseTo(2, 0.5);
    expect(hertz[5], voice).toBe(hertz[4]);
  }
});

test('after the background, sound plays through a new audio context', async ({ page }) => {
  await page.addInitScript(`{
    globalThis.outputs = [];
    globalThis.AudioContext = class extends AudioContext {
      constructor() { super(); outputs.push(this); }
    };
  }`);
  const states = () => page.evaluate('outputs.map(({ state }) => state === "closed")');
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);

  await page.goto(`#/flood/deal/1/${flood.largest}`);
  await flood.ready(page);
  await flood.move(page);
  expect(await states()).toEqual([]);
  await page.keyboard.press('m');
  await flood.move(page);
  await expect.poll(states).toEqual([false]);
  await setHidden(true);
  await setHidden(false);
  await flood.move(page);
  await expect.poll(states).toEqual([true, false]);
});
