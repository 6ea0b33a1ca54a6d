// `npm run test:protections -- [fault …]` shows that the fault tests can fail. Each test must pass
// on a copy of the project, and fail on a copy that is built without one protection.
import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { buildCopy, type Patch } from '../support/copy.ts';
import { removals, type Removal } from './removals.ts';

const faults = [...new Set(removals.map(({ fault }) => fault))];
const asked = process.argv.slice(2);
const unknown = asked.find((fault) => !faults.includes(fault));
if (unknown) {
  console.error(`There is no fault "${unknown}". Faults: ${faults.join(', ')}.`);
  process.exit(2);
}

/** Runs a removal's test in a folder. Returns the first line of its failure, or null if it passed. */
function failureOf({ fault, test }: Removal, folder: string): string | null {
  const command = ['node_modules/playwright/cli.js', 'test', `${fault}.spec.ts`, '--grep', test];
  const { stdout } = spawnSync(process.execPath, [...command, '--reporter=json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const specs = JSON.parse(stdout).suites.flatMap((suite) => suite.specs);
  if (specs.length !== 1) throw new Error(`"${test}" names ${specs.length} tests, and not one.`);
  const [{ status, error }] = specs[0].tests[0].results;
  return status === 'passed' ? null : stripVTControlCharacters(error.message).split('\n')[0];
}

async function inCopy<Value>(patches: Patch[], work: (folder: string) => Value | Promise<Value>) {
  const copy = await buildCopy(patches);
  try {
    return await work(copy.folder);
  } finally {
    await copy.remove();
  }
}

const chosen = removals.filter(({ fault }) => !asked.length || asked.includes(fault));
let shown = 0;
await inCopy([], async (intact) => {
  for (const removal of chosen) {
    console.log(`${removal.fault}: ${removal.protection}`);
    const before = failureOf(removal, intact);
    if (before) {
      console.log(`  ✘ Its test fails even with it: ${before}`);
      continue;
    }
    const after = await inCopy(removal.patches, (folder) => failureOf(removal, folder));
    console.log(after ? `  ✓ Without it: ${after}` : '  ✘ Its test passes without it.');
    if (after) shown++;
  }
});
console.log(`\n${shown} of ${chosen.length} protections have a test that fails without them.`);
process.exit(shown === chosen.length ? 0 : 1);
