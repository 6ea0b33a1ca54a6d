import fc from 'fast-check';
import { COLOURS, isFlooded, paint } from '../../../../src/games/flood/board.ts';

/** Boards of these sides that are not yet flooded, in two to six colours. */
export const boards = (minSide, maxSide) =>
  fc
    .tuple(fc.integer({ min: minSide, max: maxSide }), fc.integer({ min: 1, max: 5 }))
    .chain(([side, max]) =>
      fc.array(fc.noBias(fc.nat(max)), { minLength: side * side, maxLength: side * side }),
    )
    .map((cells) => cells.join(''))
    .filter((board) => !isFlooded(board));

/** The optimum by plain breadth-first search, which shares nothing with the solver. */
export function optimum(start) {
  let layer = new Set([start]);
  const seen = new Set(layer);
  for (let moves = 0; ; moves++) {
    if ([...layer].some(isFlooded)) return moves;
    const next = [...layer].flatMap((board) => COLOURS.map((colour) => paint(board, colour)));
    layer = new Set(next.filter((board) => !seen.has(board)));
    for (const board of layer) seen.add(board);
  }
}
