import type { Thumbnail } from '../../../engine/contract/entry.ts';

export default [
  { d: 'M8 12h13v24H8zM27 12h13v24H27z', fill: '#1b1d24', stroke: '#1b1d24', width: 4 },
  { d: 'M16.5 31V17L10 27h9M29.5 17h8L32 31', stroke: '#ffc531', width: 2.8 },
  { d: 'M6.5 23.5h16M25.5 23.5h16', stroke: '#0B7A75', width: 0.9 },
] satisfies Thumbnail;
