import { bugsLeg } from './bugs.ts';
import { floodLeg } from './flood.ts';
import { numbersLeg } from './numbers.ts';
import { pairsLeg } from './pairs.ts';
import { recallLeg } from './recall.ts';

export const gameLegs = {
  flood: floodLeg,
  numbers: numbersLeg,
  pairs: pairsLeg,
  recall: recallLeg,
  bugs: bugsLeg,
};
