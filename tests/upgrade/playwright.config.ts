import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

export default defineConfig({
  ...config,
  testDir: '.',
  use: { ...config.use, serviceWorkers: 'allow' },
  outputDir: '../../test-results/upgrade',
  globalSetup: './releases.ts',
});
