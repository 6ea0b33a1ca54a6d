// Writes each zone's stations to its own file. A released station never changes, and a test pins each one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { generate } from './generate.ts';
import { specs } from './plan.ts';

const stations = specs.map((spec, index) => generate(spec, index + 1));

for (const zone of new Set(specs.map(({ setting }) => setting))) {
  const filepath = join(import.meta.dirname, `${zone}.json`);
  const text = JSON.stringify(stations.filter(({ setting }) => setting === zone));
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
