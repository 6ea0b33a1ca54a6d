import type { Thumbnail } from '../../../engine/contract/entry.ts';

/** Tiles of one colour. The stroke rounds their corners. */
const tiles = (fill: string, d: string) => ({ d, fill, stroke: fill, width: 4 });

export default [
  tiles('#84dcfc', 'M7 7h14v10h10v4H11v10H7z'),
  tiles('#fc6480', 'M27 7h4v4h-4zM7 37h14v4H7z'),
  tiles('#fcd400', 'M37 7h4v14h-4zM17 27h4v4h-4zM37 37h4v4h-4z'),
  tiles('#ffffff', 'M27 27h4v14h-4z'),
  tiles('#b696ff', 'M37 27h4v4h-4z'),
] satisfies Thumbnail;
