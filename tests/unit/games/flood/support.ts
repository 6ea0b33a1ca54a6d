import fc from 'fast-check';
import { replay } from '../../../../src/engine/replay.ts';
import { COLOURS, isFlooded, paint, WATER } from '../../../../src/games/flood/model/board.ts';
import { rules } from '../../../../src/games/flood/model/rules.ts';

/** The state after these colours are played on a deal. */
export const after = (deal, colours) =>
  replay(
    rules,
    deal,
    colours.map((colour) => ({ action: { type: 'paint', colour } })),
  );

/** Boards of these sides that are not yet flooded, in two to six colours. */
export const boards = (minSide, maxSide) =>
  fc
    .tuple(fc.integer({ min: minSide, max: maxSide }), fc.integer({ min: 1, max: 5 }))
    .chain(([side, max]) =>
      fc.array(fc.noBias(fc.nat(max)), { minLength: side * side, maxLength: side * side }),
    )
    .map((cells) => cells.join(''))
    .filter((board) => !isFlooded(board));

/** A 4×4 or 5×5 board with any mix of water, springs, tunnels and passengers. It may be cut apart. */
export const twisted = boards(4, 5).chain((plain) => {
  const all = [...plain].map((_, cell) => cell);
  const counts = fc.tuple(...[4, 2, 2, 4].map((most) => fc.noBias(fc.nat(most))));
  const order = fc.shuffledSubarray(all, { minLength: all.length });
  return fc.tuple(counts, order).map(([[holes, springCount, tunnelCount, waiting], order]) => {
    const free = [...order];
    const water = free.splice(0, holes);
    const springs = free.splice(0, springCount);
    const tunnels = Array.from({ length: tunnelCount }, (): [number, number] => [
      free.pop(),
      free.pop(),
    ]);
    const passengers = free.splice(0, waiting);
    const board = all
      .map((cell) =>
        water.includes(cell) ? WATER : plain[springs.includes(cell) ? springs[0] : cell],
      )
      .join('');
    return { board, tunnels, ...(springCount && { springs }), ...(waiting && { passengers }) };
  });
});

/** The optimum by plain breadth-first search, which shares no search with the solver. */
export function optimum(start, twists = {}) {
  let layer = new Set([start]);
  const seen = new Set(layer);
  for (let moves = 0; layer.size > 0; moves++) {
    if ([...layer].some((board) => isFlooded(board, twists))) return moves;
    const next = [...layer].flatMap((board) => COLOURS.map((one) => paint(board, one, twists)));
    layer = new Set(next.filter((board) => !seen.has(board)));
    for (const board of layer) seen.add(board);
  }
  return null;
}
