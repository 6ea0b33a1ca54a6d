// Finds the move on which a finished duel turned.
import { movesOf, scoresOf, seatAt, turnOf, type DuelState } from '../../model/duel/rules.ts';
import { MASTER_NODES } from './computer.ts';
import { Position } from './position.ts';
import { ENDING, search, WIN } from './search.ts';

/** A move, counted from 0, that gave something away, and the colour that would not have. */
export interface TurningPoint {
  move: number;
  better: number;
  /** What perfect play would have got with that colour. Left out where the search could not tell. */
  result?: 'won' | 'tied';
}

/**
 * The loser's last move from a position that was not lost to one that was. Failing that, it is their
 * costliest move from a position that could still be saved. After a tie, both players' moves count.
 * Null where there was none.
 */
export function findTurningPoint(state: DuelState): TurningPoint | null {
  const { deal, boards } = state;
  const scores = scoresOf(boards.at(-1)!);
  const isTie = scores[0] === scores[1];
  const slips = movesOf(state).flatMap((played, move) => {
    const seat = seatAt(deal, move);
    // The search has the players take turns, which they do not during a head start.
    if (scores[seat] > Math.min(...scores) || seatAt(deal, move + 1) === seat) return [];
    const position = new Position(turnOf(state, move));
    const choices = search(position, 2 * MASTER_NODES);
    const best = choices[0]!;
    const { value } = choices.find(({ colour }) => colour === played)!;
    if (value === best.value || best.value <= -WIN || value >= WIN) return [];
    const turned = isTie ? best.value > 0 && value <= 0 : best.value >= 0 && value < 0;
    const point: TurningPoint = { move, better: best.colour };
    if (best.value >= WIN) point.result = 'won';
    else if (position.freeRegions <= ENDING) point.result = 'tied';
    return { point, turned, cost: best.value - value };
  });
  const found =
    slips.findLast(({ turned }) => turned) ?? slips.sort((one, other) => other.cost - one.cost)[0];
  return found?.point ?? null;
}
