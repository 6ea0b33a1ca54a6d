import { existsSync } from 'node:fs';
import { Failure } from '../src/cli/failure.js';
import { findProgram, installWithApt, programFromSetting, run } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

/** The browser that CHROMIUM_PATH names, else the first Chromium on PATH, else null. */
export const findChromium = () => programFromSetting('CHROMIUM_PATH') ?? findProgram(...NAMES);

/** Chromium without its windows, in which a test takes half the time. Else as `findChromium`. */
export const findHeadlessShell = () =>
  programFromSetting('CHROMIUM_PATH') ?? findProgram(SHELL, ...NAMES);

/** Leaves a Chromium that `findChromium` finds or, failing that, the one Playwright falls back on. */
export async function needChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  console.log('The browser tests need Chromium, and neither CHROMIUM_PATH nor PATH has one.');
  if (installWithApt('chromium', SHELL) || installWithApt('chromium')) return;
  console.log("Installing Playwright's Chromium");
  if (run([process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium'])) return;
  throw new Failure('Could not install Chromium. Install it or Chrome, and set CHROMIUM_PATH.');
}
