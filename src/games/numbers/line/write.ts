/** Writes the files in `zones`. A released station must never change, and a test pins them all. */
import { writeFileSync } from 'node:fs';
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
  const rows = deals.splice(0, STATIONS_IN_ZONE).map((deal) => `  ${JSON.stringify(deal)}`);
  writeFileSync(new URL(`zones/${zone}.json`, import.meta.url), `[\n${rows.join(',\n')}\n]\n`);
}
