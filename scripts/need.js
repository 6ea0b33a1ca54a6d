// Every npm script starts here, so that each works in a fresh clone: `need.js chromium build`
// installs the packages and Chromium if they are missing, then builds. This runs before anything
// is installed, so it and its imports are plain JavaScript that needs only Node.
import { build } from './build.js';
import { needChromium } from './chromium.js';
import { needEngines } from './engines.js';
import { needFonts } from './fonts.js';
import { Misuse, reportFailure } from '../src/cli/failure.js';
import { needNode } from './node.js';
import { needPackages } from './packages.js';
import { needRelease, releases } from './releases.js';

/** @type {Map<string, () => unknown>} */
const needs = new Map(
  Object.entries({
    chromium: () => needChromium().then(needFonts),
    engines: needEngines,
    releases: () => releases.forEach(needRelease),
    build,
  }),
);

await reportFailure(async () => {
  needNode();
  needPackages();
  for (const name of process.argv.slice(2)) {
    const meet = needs.get(name);
    if (!meet) throw new Misuse(`"${name}" is not one of: ${[...needs.keys()].join(', ')}.`);
    await meet();
  }
});
