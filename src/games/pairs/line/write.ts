// `npm run stations -- pairs`: finds the star marks of each planned board, and writes the line's
// stations and the ride's stops.
import { writeFileSync } from 'node:fs';
import { generate, type Spec } from './generate.ts';
import { plans, type Plan } from './plan.ts';
import { marksFor } from './simulation.ts';
import { week } from './week.ts';

const withMarks = (plan: Plan): Spec => ({
  ...plan,
  marks: marksFor((seed) => generate({ ...plan, marks: [0, 0] }, seed)),
});

const write = (file: string, data: unknown) =>
  writeFileSync(new URL(file, import.meta.url), JSON.stringify(data));

write('stations.json', plans.map(withMarks));
write(
  'stops.json',
  week.map((day) => day.map(withMarks)),
);
