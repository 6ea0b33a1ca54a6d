// `npm run test:protections -- [fault …]` shows that the fault tests can fail. Each test must pass
// as things are, and fail once one protection has been defeated.
import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { sabotages, type Sabotage } from '../support/sabotage.ts';

const faults = [...new Set(sabotages.map(({ fault }) => fault))];
const asked = process.argv.slice(2);
const unknown = asked.find((fault) => !faults.includes(fault));
if (unknown) {
  console.error(`There is no fault "${unknown}". Faults: ${faults.join(', ')}.`);
  process.exit(2);
}

/** Runs a sabotage's test. Returns the first line of its failure, or null if it passed. */
function failureOf({ fault, test }: Sabotage, SABOTAGE = ''): string | null {
  const command = [
    'node_modules/playwright/cli.js',
    'test',
    `faults/${fault}.spec.ts`,
    '--grep',
    test,
  ];
  const { stdout } = spawnSync(process.execPath, [...command, '--reporter=json'], {
    env: { ...process.env, SABOTAGE },
    encoding: 'utf8',
  });
  const specs = JSON.parse(stdout).suites.flatMap((suite) => suite.specs);
  if (specs.length !== 1) throw new Error(`"${test}" names ${specs.length} tests, and not one.`);
  const [{ status, error }] = specs[0].tests[0].results;
  return status === 'passed' ? null : stripVTControlCharacters(error.message).split('\n')[0];
}

const chosen = sabotages.filter(({ fault }) => !asked.length || asked.includes(fault));
let shown = 0;
for (const sabotage of chosen) {
  console.log(`${sabotage.fault}: ${sabotage.protection}`);
  const before = failureOf(sabotage);
  if (before) {
    console.log(`  ✘ Its test fails even with it: ${before}`);
    continue;
  }
  const after = failureOf(sabotage, sabotage.protection);
  console.log(after ? `  ✓ Without it: ${after}` : '  ✘ Its test passes without it.');
  if (after) shown++;
}
console.log(`\n${shown} of ${chosen.length} protections have a test that fails without them.`);
process.exit(shown === chosen.length ? 0 : 1);
