import { sideOf, type Board } from './board.ts';
import type { Deal } from './rules.ts';

const INTROS = {
  water: 'flood.intro.water',
  springs: 'flood.intro.springs',
  tunnels: 'flood.intro.tunnels',
  passengers: 'flood.intro.passengers',
} as const;

export type TwistId = keyof typeof INTROS;

/** Whether some row or column has water between land. Other water only gives a board its shape. */
export function hasWaterInTheWay(board: Board): boolean {
  const side = sideOf(board);
  const lines = Array<string>(2 * side).fill('');
  for (const [cell, content] of [...board].entries()) {
    lines[Math.floor(cell / side)] += content;
    lines[side + (cell % side)] += content;
  }
  return lines.some((line) => /\d\.+\d/.test(line));
}

/** The twists in a deal, each with the sentence that introduces it. */
export const twistsOf = (deal: Deal) =>
  (Object.keys(INTROS) as TwistId[])
    .filter((id) => (id === 'water' ? hasWaterInTheWay(deal.board) : deal[id]))
    .map((id) => ({ id, intro: INTROS[id] }));
