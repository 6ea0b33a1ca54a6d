import type { Primer } from '../../../engine/contract/module.ts';

const back = {
  fill: '#2b2745',
  shapes: [{ d: 'M12 7l5 5-5 5-5-5z', stroke: '#a79fe0', width: 1.5 }],
};
const face = (text: string, fill: string, ink: string) => ({ text, fill, ink });
const [yellow, blue] = [face('1', '#fcd400', '#14161c'), face('3', '#1a5cd8', '#ffffff')];

export const primer: Primer = [
  { says: 'pairs.primer.turn', tiles: [back, back, back], tap: 0 },
  { says: 'pairs.primer.turn', tiles: [yellow, back, back], tap: 1 },
  { says: 'pairs.primer.missed', tiles: [yellow, blue, back], tap: 2 },
  { says: 'pairs.primer.twin', tiles: [back, back, yellow], tap: 0 },
  { says: 'primer.done', tiles: [yellow, back, yellow] },
];
