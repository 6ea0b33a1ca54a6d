// A walk through every screen and dialog. The accessibility and layout tests and the contact sheets
// all follow it, so a screen that is added here is checked and photographed.
import type { CDPSession, Page } from '@playwright/test';
import { changeSettings } from '../dump.ts';
import { expressLeg } from './express.ts';
import { friendsLegs } from './friends.ts';
import { gameLegs } from './games.ts';
import { results } from './results.ts';
import { rideLeg } from './ride.ts';
import { shellLegs } from './shell.ts';

/** Starts from an empty profile, and calls `see` whenever the page shows something new and still. */
export type Leg = (page: Page, see: (scene: string) => Promise<void>) => Promise<void>;

export const legs: Record<string, Leg> = {
  ...shellLegs,
  results,
  ...gameLegs,
  ride: rideLeg,
  express: expressLeg,
  ...friendsLegs,
};

export const sizes = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 360, height: 340 }, // Half of a split screen.
  { width: 412, height: 420 }, // Half of a larger one.
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];

/** A locator would look at growing intervals, which adds up over the tour. */
const untilRootHas = (page: Page, attribute: string) =>
  page.evaluate(async (attribute) => {
    const root = document.documentElement;
    while (!root.matches(`[${attribute}]`)) await root.animate(null, 1).finished;
  }, attribute);

/** Sets the colour scheme, and waits until the app has followed it. */
export async function useTheme(page: Page, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  await untilRootHas(page, `data-theme=${colorScheme}`);
}

/** Changes the language as Settings in another tab would, and waits until the app has followed. */
export async function useLanguage(page: Page, language: string) {
  await changeSettings(page, { language });
  await untilRootHas(page, `lang=${language}`);
}

/** Sets the browser's own text size, as a share of the usual 16 px. */
export const useTextSize = (session: CDPSession, share: number) =>
  session.send('Page.setFontSizes', { fontSizes: { standard: 16 * share } });

/** Waits for fonts and for layout, and takes every animation that is under way to its end. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const root = document.documentElement;
    // Two frames, counted by animations because a held scene has no `requestAnimationFrame`.
    for (let frame = 0; frame < 2; frame++) await root.animate(null, 1).ready;
    const moving = document.getAnimations().filter(({ playState }) => playState === 'running');
    for (const animation of moving) animation.finish();
    await Promise.allSettled(moving.map(({ finished }) => finished));
  });
