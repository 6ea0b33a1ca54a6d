import type { Feat } from '../../../engine/contract/stamp.ts';
import { phrase } from '../../../messages/phrase.ts';

const FRESH = 10;
const BACKWARD = 8;

export default [
  {
    variant: 'fresh',
    holds: ({ facts: { score = 0 } }) => score >= FRESH,
    name: 'stamp.phone',
    how: phrase('stamp.phone.how', { digits: FRESH }),
    fill: 'M4 13c8-9 24-9 32 0v5h-9v-5H13v5H4z',
    lines: 'M16 18L8 30v5h24v-5l-8-12zM20 24a3.5 3.5 0 1 0 .1 0',
  },
  {
    variant: 'backward',
    holds: ({ facts: { score = 0 } }) => score >= BACKWARD,
    name: 'stamp.return',
    how: phrase('stamp.return.how', { digits: BACKWARD }),
    fill: 'M3 13l12-9v18z',
    lines: 'M16 13h9a10 10 0 0 1 0 20h-5M14 33h.1M8 33h.1',
  },
] satisfies Feat[];
