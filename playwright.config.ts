import { defineConfig } from '@playwright/test';
import { launchOptions, phone } from './tests/support/browser.ts';

/** Each frame and each request is spared a trip to another process. */
const FEWER_PROCESSES = ['--in-process-gpu', '--enable-features=NetworkServiceInProcess2'];

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    ...phone,
    // With no GPU, pixels are much of a test's cost. Layout is the same at any scale, and a test that
    // reads the screen takes it with `scale: 'css'`.
    deviceScaleFactor: 0.25,
    launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FEWER_PROCESSES] },
    actionTimeout: 30_000,
    // Storing the app's files costs more than most tests do, so a test that needs it asks for it.
    serviceWorkers: 'block',
  },
});
