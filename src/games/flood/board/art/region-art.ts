import { SEATS } from '../../../../engine/seats.ts';
import {
  isFlooded,
  ownColour,
  regionOf,
  springsOf,
  type Board,
  type Twists,
} from '../../model/board.ts';
import { colourOf, cornerOf, heldBy } from '../../model/duel/rules.ts';

/** All that is drawn of one player's region. */
export interface RegionArt {
  cells: ReadonlySet<number>;
  colour: number;
  /** The cells that carry the colour's symbol. A move washes outward from each. */
  springs: readonly number[];
  /** Whether the springs are ringed. */
  ringed?: boolean;
  /** Further cells that a move washes outward from. */
  exits?: readonly number[];
  /** Its cells are striped, which tells it from the other player's. */
  striped?: boolean;
  /** It has won, and its symbol is on every cell. */
  won?: boolean;
}

/** The region of a player who has the board to themselves. */
export function soloRegion(board: Board, twists: Twists): RegionArt {
  const cells = regionOf(board, twists);
  const springs = springsOf(board, twists);
  return {
    cells,
    colour: ownColour(board, twists),
    springs,
    ringed: Boolean(twists.springs) || springs[0] !== 0,
    // The far mouth of each tunnel that the region runs through. Its cells are listed nearest first.
    exits: (twists.tunnels ?? [])
      .filter((mouths) => mouths.every((mouth) => cells.has(mouth)))
      .map((mouths) => [...cells].findLast((cell) => mouths.includes(cell))!),
    won: isFlooded(board, twists),
  };
}

/** The two regions of a duel. */
export const duelRegions = (board: Board): RegionArt[] =>
  SEATS.map((seat) => ({
    cells: heldBy(board, seat),
    colour: colourOf(board, seat),
    springs: [cornerOf(board, seat)],
    ringed: true,
    striped: seat === 1,
  }));
