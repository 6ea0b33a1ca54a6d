// `npm run stations -- numbers`: finds the digits of each planned station, and writes `zones`.
import { writeStations } from '../../../engine/write-stations.ts';
import { STATIONS_IN_ZONE } from '../../../ui/game-module.ts';
import { generate } from './generate.ts';
import { plans } from './plan.ts';
import { puzzleDeal } from './puzzle-deal.ts';

const deals = plans.map(({ lesson, ...plan }, index) => {
  const puzzle = 'cells' in plan ? plan : generate(plan, index + 1);
  if (!puzzle) throw new Error(`No board fits the plan of station ${index + 1}.`);
  return puzzleDeal(puzzle, lesson);
});

for (let zone = 1; deals.length > 0; zone++) {
  const file = new URL(`zones/${zone}.json`, import.meta.url);
  await writeStations(file, deals.splice(0, STATIONS_IN_ZONE));
}
