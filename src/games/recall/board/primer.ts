import type { Primer } from '../../../engine/contract/module.ts';
import { tick } from '../../../ui/icons.ts';

const flap = (text: string) => ({ text, fill: 'var(--night)', ink: 'var(--on-night)' });
const key = (text: string) => ({ text, fill: 'var(--well)', ink: 'var(--ink)' });
const ready = { fill: 'var(--gold)', shapes: [{ d: tick, stroke: 'var(--on-gold)', width: 2 }] };
const keys = ['7', '2', '4'].map(key);

export const primer: Primer = [
  { says: 'recall.primer.read', tiles: [flap('4'), flap('7'), ready], tap: 2 },
  { says: 'recall.primer.type', tiles: keys, tap: 2 },
  { says: 'recall.primer.type', tiles: keys, tap: 0 },
  { says: 'primer.done', tiles: [flap('4'), flap('7'), ready] },
];
