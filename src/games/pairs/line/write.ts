// `npm run stations -- pairs`: finds each planned station's star marks, and writes stations.json.
import { writeFileSync } from 'node:fs';
import { generate, type Spec } from './generate.ts';
import { plans } from './plan.ts';
import { marksFor } from './simulation.ts';

const stations = plans.map((plan): Spec => ({
  ...plan,
  marks: marksFor((seed) => generate({ ...plan, marks: [0, 0] }, seed)),
}));

writeFileSync(new URL('stations.json', import.meta.url), JSON.stringify(stations));
