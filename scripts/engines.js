import { Failure } from '../src/cli/failure.js';
import { findProgram, installWithApt, programFromSetting } from './programs.js';

/** The browser that FIREFOX_PATH names, else the first Firefox on PATH, else null. */
export const findFirefox = () =>
  programFromSetting('FIREFOX_PATH') ?? findProgram('firefox-esr', 'firefox');

/** The Debian packages that the tests in Firefox and WebKit need, and this machine lacks. */
function missingPackages() {
  const found = {
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': findProgram('WebKitWebDriver'),
    xvfb: findProgram('xvfb-run'),
    xauth: findProgram('xauth'),
    'dbus-x11': findProgram('dbus-launch'),
  };
  return Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
}

export function needEngines() {
  const missing = missingPackages();
  if (!missing.length || installWithApt(...missing)) return;
  throw new Failure(
    'The tests in Firefox and WebKit run on Linux, and need these Debian packages or their ' +
      `equals, which could not be installed: ${missing.join(' ')}`,
  );
}
