import { WATER } from '../board.ts';
import type { Deal } from '../rules.ts';

const INTROS = {
  water: 'floodLine.intro.water',
  springs: 'floodLine.intro.springs',
  tunnels: 'floodLine.intro.tunnels',
  passengers: 'floodLine.intro.passengers',
} as const;

export type TwistId = keyof typeof INTROS;

/** The twists in a deal, each with the sentence that introduces it. */
export const twistsOf = (deal: Deal) =>
  (Object.keys(INTROS) as TwistId[])
    .filter((id) => (id === 'water' ? deal.board.includes(WATER) : deal[id]))
    .map((id) => ({ id, intro: INTROS[id] }));
