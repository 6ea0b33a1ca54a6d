import type { Thumbnail } from '../../../engine/contract/entry.ts';

const INK = '#2b1d22';
const CREAM = '#fffdf7';

// A ladybug on the corner of a checked cloth.
export default [
  { d: 'M0 31l48-7v24H0z', fill: CREAM },
  {
    d: 'M0 38l48-7M0 48l48-7M7 32l2 16M19 31l2 17M31 29l3 19M43 27l3 21',
    stroke: '#5fa9b866',
    width: 5,
  },
  {
    d: 'M17 21l-7-4M16 27H8M17 32l-6 5M31 21l7-4M32 27h8M31 32l6 5M21 11l-3-5M27 11l3-5',
    stroke: INK,
    width: 2,
  },
  { d: 'M17 16a7 7 0 1 1 14 0z', fill: INK },
  { d: 'M24 15a11.5 12.5 0 1 0 .1 0z', fill: '#f03c3c', stroke: INK, width: 1.5 },
  { d: 'M24 15v25', stroke: INK, width: 1.5 },
  { d: 'M19 23v.1M29 23v.1M17.5 30v.1M30.5 30v.1', stroke: INK, width: 4.4 },
  { d: 'M21.3 12.5v.1M26.7 12.5v.1', stroke: CREAM, width: 2.8 },
] satisfies Thumbnail;
