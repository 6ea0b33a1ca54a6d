import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { tapLikeAPerson } from './taps.ts';

export const launchOptions = {
  executablePath: findChromium() ?? undefined,
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
};

export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: 'en-GB',
};

export const launchChromium = async () =>
  (await chromium.launch(launchOptions)).on('context', tapLikeAPerson);

/** A browser whose profile lives in `folder`, so that it can be closed and opened again. */
export async function launchProfile(folder: string) {
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, ...phone });
  await tapLikeAPerson(context);
  return context;
}
