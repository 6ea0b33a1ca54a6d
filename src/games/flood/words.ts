import { t } from '../../messages/t.ts';
import {
  cellsOf,
  gains,
  goalsLeft,
  landOf,
  ownColour,
  regionOf,
  type Board,
  type Twists,
} from './board.ts';
import { colourName } from './palette.ts';
import { boardNow, movesMade, rules, type State } from './rules.ts';

/** Chooses between the wordings for a whole board and for passengers. */
export const goalOf = (passengers: unknown) => (passengers ? 'passengers' : 'board');

/** The colour of the move between two boards, and how many cells it took. */
export function moveBetween(before: Board, after: Board, twists: Twists) {
  const colour = ownColour(after, twists);
  return { colour: colourName(colour), taken: gains(before, twists)[colour]!.length };
}

export function endText(board: Board, twists: Twists, moves: number): string {
  const left = goalsLeft(board, twists).length;
  const goal = goalOf(twists.passengers);
  return left ? t('flood.end.lost', { left, goal }) : t('flood.end.won', { moves, goal });
}

/**
 * The status line. `shown` is what the board and the pips cannot say, and `spoken` is what only a
 * screen reader needs.
 */
export function statusOf(state: State): { shown: string; spoken: string[] } {
  const { hint, last, boards, deal } = state;
  const board = boardNow(state);
  const left = deal.par - movesMade(state);
  const seen = boardSentences(board, deal);
  const show = (shown: string) => ({ shown, spoken: seen });

  if (rules.outcome(state)) return { shown: endText(board, deal, movesMade(state)), spoken: [] };
  if (hint?.undos) return show(t('flood.hint.undo', { undos: hint.undos }));
  if (hint) return show(t('flood.hint.play', { colour: colourName(hint.colour) }));
  if (!last) {
    const aim = t('flood.status.start', { left, goal: goalOf(deal.passengers) });
    // A lesson's sentence stands alone.
    return deal.lesson ? { shown: '', spoken: [aim, ...seen] } : show(aim);
  }

  const move = last === 'paint' && moveBetween(boards.at(-2)!, board, deal);
  const account = move
    ? t('flood.status.move', { ...move, left })
    : t('flood.status.undone', { left });
  if (move && move.taken === 0) return show(account);
  return { shown: left === 1 ? t('flood.status.lastMove') : '', spoken: [account, ...seen] };
}

/** What a glance at the board tells: how much is flooded, and what each colour would take. */
export function boardSentences(board: Board, twists: Twists = {}): string[] {
  const held = t('flood.spoken.held', {
    held: regionOf(board, twists).size,
    cells: landOf(board).length,
    colour: colourName(ownColour(board, twists)),
  });
  const waiting = twists.passengers
    ? [t('flood.spoken.waiting', { left: goalsLeft(board, twists).length })]
    : [];
  const choices = gains(board, twists).flatMap(({ length: taken }, colour) => {
    const cells = cellsOf(board, colour).length;
    return taken ? t('flood.spoken.gain', { colour: colourName(colour), taken, cells }) : [];
  });
  return [held, ...waiting, ...choices];
}
