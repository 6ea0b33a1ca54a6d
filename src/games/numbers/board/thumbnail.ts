import type { Thumbnail } from '../../../engine/contract/entry.ts';

const tile = (x: number, y: number) =>
  `M${x + 4} ${y}h9a4 4 0 0 1 4 4v9a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-9a4 4 0 0 1 4-4`;

// A 3 and a 7 about to pair, with a 1 and a cleared cell.
export default [
  { d: tile(5.5, 5.5), fill: '#FFF1EA' },
  { d: 'M34 14v20', stroke: '#FFC531', width: 6 },
  { d: tile(25.5, 5.5) + tile(25.5, 25.5), fill: '#FFC531' },
  { d: 'M14 34v.1', stroke: '#6B241B', width: 5 },
  {
    d: 'M11.5 11.5l3-2v9M31 9.5h6l-3.5 3.5a2.8 2.8 0 1 1-2.5 4.5M31 29.5h6.5l-4.5 9',
    stroke: '#1B1D24',
    width: 2.2,
  },
] satisfies Thumbnail;
