import { chromium } from '@playwright/test';
import { findChromium } from '../../src/cli/chromium.js';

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

export const launchChromium = () => chromium.launch(launchOptions);

/** A browser whose profile lives in `folder`, so that it can be closed and opened again. */
export const launchProfile = (folder: string) =>
  chromium.launchPersistentContext(folder, { ...launchOptions, ...phone });
