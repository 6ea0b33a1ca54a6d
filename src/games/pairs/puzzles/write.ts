// `npm run stations -- pairs`: finds the star marks of each planned board, and writes the line's
// stations and the ride's stops.
import { writeStations } from '../../../engine/write-stations.ts';
import { marksFor } from '../solver/simulation.ts';
import { generate, type Spec } from './generate.ts';
import { plans, type Plan } from './plan.ts';
import { week } from './week.ts';

const withMarks = (plan: Plan): Spec => ({
  ...plan,
  marks: marksFor((seed) => generate({ ...plan, marks: [0, 0] }, seed)),
});

const stops = week.map((day) => day.map(withMarks));

await writeStations(new URL('stations.json', import.meta.url), plans.map(withMarks));
await writeStations(new URL('stops.json', import.meta.url), stops);
