import {
  gains,
  goalsOf,
  isFlooded,
  neighbours,
  paint,
  springsOf,
  wipeable,
  type Board,
  type Twists,
} from './board.ts';

/** From the least telling to the most. */
const KINDS = [
  'more',
  'idle',
  'prepares',
  'far',
  'corner',
  'tunnel',
  'passenger',
  'wipes',
  'wins',
] as const;

/** Why one colour was a better move than another, where that is plain to see. */
export type Reason =
  { kind: Exclude<(typeof KINDS)[number], 'prepares'> } | { kind: 'prepares'; colour: number };

export const weightOf = (reason: Reason | null): number =>
  reason ? KINDS.indexOf(reason.kind) : -1;

/** Whether a reason goes beyond counting the cells that a move takes. */
export const isIdea = (reason: Reason | null): boolean => weightOf(reason) > KINDS.indexOf('idle');

/** For each cell, the fewest moves that would reach it, were it the only one that mattered. */
export function distances(board: Board, twists: Twists): Map<number, number> {
  const found = new Map<number, number>();
  let ring = new Set(springsOf(board, twists));
  for (let moves = 0; ring.size > 0; moves++) {
    const beyond = new Set<number>();
    for (const cell of ring) {
      found.set(cell, moves);
      for (const next of neighbours(board, twists, cell)) {
        if (!found.has(next)) (board[next] === board[cell] ? ring : beyond).add(next);
      }
    }
    ring = new Set([...beyond].filter((cell) => !found.has(cell)));
  }
  return found;
}

/** Of the cells that must be flooded, those that are the most moves away. */
function farthest(board: Board, twists: Twists): { moves: number; cells: number[] } {
  const away = distances(board, twists);
  const goals = goalsOf(board, twists);
  const moves = Math.max(...goals.map((cell) => away.get(cell)!));
  return { moves, cells: goals.filter((cell) => away.get(cell) === moves) };
}

/** The first of these that holds: they run from the most certain to the least. */
export function reasonFor(
  board: Board,
  twists: Twists,
  played: number,
  better: number,
): Reason | null {
  const taken = gains(board, twists);
  const afterPlayed = paint(board, played, twists);
  const afterBetter = paint(board, better, twists);
  const takesMoreOf = (cells: number[] = []) => {
    const share = (colour: number) => taken[colour]!.filter((cell) => cells.includes(cell)).length;
    return share(better) > share(played);
  };

  if (isFlooded(afterBetter, twists)) return { kind: 'wins' };
  if (!twists.passengers && wipeable(board, twists).includes(better)) return { kind: 'wipes' };
  if (taken[played]!.length === 0) return { kind: 'idle' };
  if (takesMoreOf(twists.passengers)) return { kind: 'passenger' };
  if (takesMoreOf(twists.tunnels?.flat())) return { kind: 'tunnel' };

  if (farthest(afterBetter, twists).moves < farthest(afterPlayed, twists).moves) {
    const fromCorner = springsOf(board, twists).join() === '0' && !twists.passengers;
    const atCorner = farthest(board, twists).cells.includes(board.length - 1);
    return { kind: fromCorner && atCorner ? 'corner' : 'far' };
  }
  const [colour] = wipeable(afterBetter, twists);
  if (!twists.passengers && colour !== undefined && wipeable(afterPlayed, twists).length === 0) {
    return { kind: 'prepares', colour };
  }
  return taken[better]!.length > taken[played]!.length ? { kind: 'more' } : null;
}
