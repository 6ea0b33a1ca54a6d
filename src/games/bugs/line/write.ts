// `npm run stations -- bugs`: composes the planned stations, and writes a file for each zone.
import { writeStations } from '../../../engine/write-stations.ts';
import { generate } from './generate.ts';
import { specs } from './plan.ts';

const stations = specs.map((spec, index) => generate(spec, index + 1));

for (const zone of new Set(specs.map(({ setting }) => setting))) {
  const deals = stations.filter(({ setting }) => setting === zone);
  await writeStations(new URL(`${zone}.json`, import.meta.url), deals);
}
