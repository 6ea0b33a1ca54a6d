import { defineConfig } from '@playwright/test';
import { launchOptions, phone } from './tests/support/browser.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // Storing the app's files costs more than most tests do, so a test that needs it asks for it.
  use: { ...phone, launchOptions, actionTimeout: 30_000, serviceWorkers: 'block' },
});
