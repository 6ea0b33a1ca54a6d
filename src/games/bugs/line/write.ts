// Writes stations.json. A released station never changes, and a test pins each one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { generate } from './generate.ts';
import { specs } from './specs.ts';

const filepath = join(import.meta.dirname, 'stations.json');
const stations = JSON.stringify(specs.map((spec, index) => generate(spec, index + 1)));
writeFileSync(filepath, await format(stations, { ...(await resolveConfig(filepath)), filepath }));
