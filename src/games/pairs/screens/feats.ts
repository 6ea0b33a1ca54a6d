import type { Feat } from '../../../engine/contract/stamp.ts';

export default [
  {
    variant: 'master',
    name: 'stamp.crown',
    how: 'stamp.crown.how',
    fill: 'M8 29L4 12l10 7 6-12 6 12 10-7-4 17z',
    lines: 'M8 34h24M4 9v.1M20 4v.1M36 9v.1',
  },
  {
    variant: '10',
    name: 'stamp.hundred',
    how: 'stamp.hundred.how',
    fill: 'M19 9l18 4-5 23-18-4z',
    lines: 'M11 30l-3 1L3 8l17-4 .5 2M11 13l2 4-2 4-2-4zM26 18l2 5-4 4-2-5z',
  },
] satisfies Feat[];
