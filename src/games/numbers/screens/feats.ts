import type { Feat } from '../../../engine/contract/stamp.ts';

export default [
  {
    variant: 'expert',
    name: 'stamp.sweep',
    how: 'stamp.sweep.how',
    fill: 'M17 17l9 7c-1 5-3 9-7 13L4 26c5-1 10-4 13-9z',
    lines: 'M33 4L22 20M16 16l11 8M29 33h7M32 28h4',
  },
  {
    variant: 'classic',
    name: 'stamp.pencil',
    how: 'stamp.pencil.how',
    fill: 'M8 23L25 6l8 8-17 17z',
    lines: 'M8 23L5 34l11-3zM25 6l3-3 8 8-3 3zM20 36h15',
  },
] satisfies Feat[];
