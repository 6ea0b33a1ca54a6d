import type { Primer } from '../../../engine/contract/module.ts';
import { palette } from './palette.ts';

const OUTLINE = {
  d: 'M6 1.5h12Q22.5 1.5 22.5 6v12q0 4.5-4.5 4.5H6Q1.5 22.5 1.5 18V6Q1.5 1.5 6 1.5',
  stroke: 'var(--ink)',
  width: 2,
};

function tile(colour: number, held = false) {
  const { fill, ink, symbol } = palette[colour]!;
  return { fill, shapes: [{ d: `M12 12${symbol}`, fill: ink }, ...(held ? [OUTLINE] : [])] };
}

export const primer: Primer = [
  { says: 'flood.primer.next', tiles: [tile(0, true), tile(1), tile(3)], tap: 1 },
  { says: 'flood.primer.joined', tiles: [tile(1, true), tile(1, true), tile(3)], tap: 2 },
  { says: 'primer.done', tiles: [tile(3, true), tile(3, true), tile(3, true)] },
];
