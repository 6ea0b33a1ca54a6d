import type { Thumbnail } from '../../../engine/contract/entry.ts';

export default [
  { d: 'M8 13.5l15-3.5 4.5 20-15 3.5z', fill: '#2b2745', stroke: '#2b2745', width: 5 },
  { d: 'M8.5 24l5.6-1.3a3.7 3.7 0 1 1 .1.4', stroke: '#b9a5ee', width: 1.8 },
  { d: 'M24 13.5l16.5 3-3.7 20.5-16.5-3z', fill: '#fcd400', stroke: '#fcd400', width: 5 },
  {
    d: 'M31.7 18.3l1.2 5 4.8 1.7-4.3 2.7-.1 5.1-3.9-3.3-4.9 1.4 1.9-4.7-2.9-4.2 5.1.4z',
    fill: '#232640',
    stroke: '#232640',
    width: 1,
  },
] satisfies Thumbnail;
