import { chromium } from '@playwright/test';
import { findChromium, findHeadlessShell } from '../../scripts/chromium.js';
import { sabotagePages } from './sabotage.ts';
import { tapLikeAPerson } from './taps.ts';

const DISABLED_FEATURES = [
  // Two hidden pages for each window's address bar, and a spare process: a third of a test's work.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last such list, so these are repeated from Playwright's.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const launchOptions = {
  executablePath: findHeadlessShell() ?? undefined,
  args: [
    // As on a phone. The headless shell would round each letter's width to a whole pixel.
    '--font-render-hinting=none',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    `--disable-features=${DISABLED_FEATURES}`,
  ],
};

/** The whole browser, for what the headless shell lacks: installing, and a profile's settings. */
export const wholeBrowser = { ...launchOptions, executablePath: findChromium() ?? undefined };

export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
};

export const launchChromium = async (options = launchOptions) =>
  (await chromium.launch(options)).on('context', tapLikeAPerson);

/** A browser whose profile lives in `folder`, so that it can be closed and opened again. */
export async function launchProfile(folder: string) {
  const context = await chromium.launchPersistentContext(folder, { ...wholeBrowser, ...phone });
  await tapLikeAPerson(context);
  await sabotagePages(context);
  return context;
}
