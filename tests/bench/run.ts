// `npm run bench` runs every benchmark in this folder; `npm run bench -- flood FILE` runs one.
// A bare file of boards goes to Flood's, the only one that takes a file.
import { existsSync, readdirSync } from 'node:fs';

const SUFFIX = '.bench.ts';
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const args = process.argv.slice(2);
if (args[0] && !names.includes(args[0]) && existsSync(args[0])) args.unshift('flood');
const [chosen, ...rest] = args;

if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark or file "${chosen}". Benchmarks: ${names.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen ? [chosen] : names) {
  console.log(`\n# ${name}\n`);
  const { default: run } = await import(`./${name}${SUFFIX}`);
  await run(rest);
}
