// `npm run stations -- numbers`: finds the digits of each planned station, and writes them out.
import { writeStations } from '../../../engine/write-stations.ts';
import { generate } from './generate.ts';
import { plans } from './plan.ts';
import { puzzleDeal } from './puzzle-deal.ts';

const deals = plans.map(({ lesson, ...plan }, index) => {
  const puzzle = 'cells' in plan ? plan : generate(plan, index + 1);
  if (!puzzle) throw new Error(`No board fits the plan of station ${index + 1}.`);
  return puzzleDeal(puzzle, lesson);
});

await writeStations(new URL('stations.json', import.meta.url), deals);
