// `npm run stations -- bugs`: composes the planned stations.
import { writeStations } from '../../../engine/write-stations.ts';
import { generate } from './generate.ts';
import { specs } from './plan.ts';

await writeStations(
  new URL('stations.json', import.meta.url),
  specs.map((spec, index) => generate(spec, index + 1)),
);
