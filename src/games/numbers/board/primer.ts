import type { Primer } from '../../../engine/contract/module.ts';

const digit = (text: string) => ({ text, fill: 'var(--card)', ink: 'var(--ink)' });
const chosen = (text: string) => ({ text, fill: 'var(--gold)', ink: 'var(--on-gold)' });
const cleared = { text: '·', fill: 'var(--well)', ink: 'var(--muted)' };

export const primer: Primer = [
  { says: 'numbers.primer.equal', tiles: [digit('4'), digit('4'), digit('7')], tap: 0 },
  { says: 'numbers.primer.equal', tiles: [chosen('4'), digit('4'), digit('7')], tap: 1 },
  { says: 'numbers.primer.ten', tiles: [cleared, digit('3'), digit('7')], tap: 1 },
  { says: 'numbers.primer.ten', tiles: [cleared, chosen('3'), digit('7')], tap: 2 },
  { says: 'primer.done', tiles: [cleared, cleared, cleared] },
];
