/**
 * A square of cells row by row, each a colour from 0 to 5, or `WATER` where a cell is missing. A
 * board with no water or twists is also the text of a link.
 */
export type Board = string;

/** What stays the same on a board while its colours change. Each number is a cell's index. */
export interface Twists {
  /** Where the player's region starts, all in one colour. The first cell if left out. */
  springs?: number[];
  /** Pairs of cells that touch each other, however far apart. */
  tunnels?: [number, number][];
  /** The only cells that must be flooded. Every cell if left out. */
  passengers?: number[];
}

export const COLOURS = [0, 1, 2, 3, 4, 5] as const;
export const WATER = '.';
/** The letters that mark a board's tunnels. */
export const TUNNELS = ['A', 'B', 'C'] as const;
export const MAX_SIDE = 14;

export const sideOf = (board: Board): number => Math.sqrt(board.length);

export const colourAt = (board: Board, cell: number): number => Number(board[cell]);

export const isLand = (board: Board, cell: number): boolean =>
  cell < board.length && board[cell] !== WATER;

function cellsWhere(board: Board, fits: (content: string) => boolean): number[] {
  const cells = [];
  for (let cell = 0; cell < board.length; cell++) if (fits(board[cell]!)) cells.push(cell);
  return cells;
}

export const landOf = (board: Board): number[] => cellsWhere(board, (content) => content !== WATER);

export const waterOf = (board: Board): number[] =>
  cellsWhere(board, (content) => content === WATER);

export const cellsOf = (board: Board, colour: number): number[] =>
  cellsWhere(board, (content) => Number(content) === colour);

export const springsOf = (board: Board, twists: Twists): number[] =>
  twists.springs ?? [board.search(/\d/)];

/** The colour of the player's region. */
export const ownColour = (board: Board, twists: Twists): number =>
  colourAt(board, springsOf(board, twists)[0]!);

/** The cells that must be flooded to win. */
export const goalsOf = (board: Board, twists: Twists): number[] =>
  twists.passengers ?? landOf(board);

/** The cells that share an edge or a tunnel with this one. */
export function neighbours(board: Board, { tunnels }: Twists, cell: number): number[] {
  const side = sideOf(board);
  const found = [];
  if (cell >= side) found.push(cell - side);
  if (cell % side > 0) found.push(cell - 1);
  if (cell % side < side - 1) found.push(cell + 1);
  if (cell + side < board.length) found.push(cell + side);
  const tunnel = tunnels?.find((mouths) => mouths.includes(cell));
  if (tunnel) found.push(tunnel[0] === cell ? tunnel[1] : tunnel[0]);
  return board.includes(WATER) ? found.filter((next) => isLand(board, next)) : found;
}

/** The player's cells, nearest first: the springs, and those of their colour joined to them. */
export function regionOf(board: Board, twists: Twists = {}): Set<number> {
  const region = new Set(springsOf(board, twists));
  for (const cell of region) {
    for (const next of neighbours(board, twists, cell)) {
      if (board[next] === board[cell]) region.add(next);
    }
  }
  return region;
}

/** The cells that have still to be flooded. */
export function goalsLeft(board: Board, twists: Twists): number[] {
  const region = regionOf(board, twists);
  return goalsOf(board, twists).filter((cell) => !region.has(cell));
}

export const isFlooded = (board: Board, twists: Twists = {}): boolean =>
  goalsLeft(board, twists).length === 0;

/** The board with the player's region repainted. */
export function paint(board: Board, colour: number, twists: Twists = {}): Board {
  const region = regionOf(board, twists);
  return [...board].map((own, cell) => (region.has(cell) ? colour : own)).join('');
}

/** The board as it starts, and after each of these moves. */
export function playOut(board: Board, moves: readonly number[], twists: Twists = {}): Board[] {
  const boards = [board];
  for (const colour of moves) boards.push(paint(boards.at(-1)!, colour, twists));
  return boards;
}

/** How many of these moves it takes to win, or -1 if they do not. */
export const movesToWin = (board: Board, moves: readonly number[], twists: Twists = {}): number =>
  playOut(board, moves, twists).findIndex((reached) => isFlooded(reached, twists));

/** For each colour, the cells that choosing it would take in. */
export function gains(board: Board, twists: Twists = {}): number[][] {
  const region = regionOf(board, twists);
  const reached = new Set(region);
  const taken = COLOURS.map((): number[] => []);
  for (const cell of reached) {
    for (const next of neighbours(board, twists, cell)) {
      if (reached.has(next) || (!region.has(cell) && board[next] !== board[cell])) continue;
      reached.add(next);
      taken[colourAt(board, next)]!.push(next);
    }
  }
  return taken;
}

/** The colours that take the most cells, lowest first. */
export function greediest(board: Board, twists: Twists): number[] {
  const sizes = gains(board, twists).map((cells) => cells.length);
  const most = Math.max(...sizes);
  return COLOURS.filter((colour) => sizes[colour] === most);
}

/** The colours that one move would remove from the board. */
export const wipeable = (board: Board, twists: Twists): number[] =>
  gains(board, twists).flatMap(({ length }, colour) =>
    length > 0 && length === cellsOf(board, colour).length ? colour : [],
  );
