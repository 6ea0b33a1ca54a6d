// `npm run fuzz -- [link|backup|save] [minutes]` feeds the parsers mutated input, ten minutes each.
import { spawnSync } from 'node:child_process';

const args = process.argv.slice(2);
const parser = args.find((arg) => Number.isNaN(Number(arg))) ?? '';
const minutes = args.find((arg) => Number(arg) > 0) ?? '10';
if (parser && !['link', 'backup', 'save'].includes(parser)) {
  console.error(`There is no parser "${parser}". Parsers: link, backup, save.`);
  process.exit(2);
}

const seed = process.env.SEED ?? String(Date.now() % 1e9);
console.log(`Seed ${seed}, ${minutes} minutes a parser.`);
const { status } = spawnSync(
  process.execPath,
  [
    'node_modules/vitest/vitest.mjs',
    'run',
    'tests/unit/app/parsers.test.ts',
    '-t',
    `mutated ${parser}`,
  ],
  { stdio: 'inherit', env: { ...process.env, SEED: seed, FUZZ_MINUTES: minutes } },
);
process.exit(status ?? 1);
