/** The text of a `/deal/2/` link, such as `g1dp6-00b7460000c347h00`: the twists, then the cells. */
import { Refusal } from '../../../engine/refusal.ts';
import { hasGem, isClear, withoutClearedRows } from './cells.ts';
import type { Deal } from './deal.ts';
import type { Puzzle } from './puzzle.ts';

const MOST_CELLS = 81;
const FORM = /^g([01])(d)?(?:p([1-9]|1\d|20))?-([\da-i]+)$/;

export function toPuzzleLink({ level, cells, generates, diagonals, pairs }: Deal): string | null {
  if (level !== 'express') return null;
  return `g${generates}${diagonals ? 'd' : ''}${pairs ? `p${pairs}` : ''}-${cells}`;
}

/** Reads the puzzle. Whether it can be won is for the solver to say. */
export function parsePuzzleLink(text: string): Puzzle {
  const [, generates, diagonals, pairs, cells] = FORM.exec(text) ?? [];
  if (cells === undefined) throw new Refusal('numbers.link.form');
  if (cells.length > MOST_CELLS) {
    throw new Refusal('numbers.link.long', { most: MOST_CELLS, cells: cells.length });
  }
  if (isClear(cells)) throw new Refusal('numbers.link.empty');
  if (hasGem(cells) !== (pairs !== undefined)) throw new Refusal('numbers.link.gems');
  return {
    cells: withoutClearedRows(cells),
    generates: Number(generates),
    ...(diagonals && { diagonals: true }),
    ...(pairs && { gems: true, pairs: Number(pairs) }),
  };
}
