import { t } from '../../../messages/t.ts';
import {
  cellsOf,
  gains,
  goalsLeft,
  landOf,
  ownColour,
  regionOf,
  type Board,
  type Twists,
} from '../model/board.ts';
import { boardNow, movesMade, rules, type State } from '../model/rules.ts';
import { answerText } from './explain.ts';
import { colourName } from './palette.ts';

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

const movesLeft = (state: State) => state.deal.par - movesMade(state);

/** The aim, at the start. After that, what the last move or undo did. */
function accountOf(state: State): string {
  const { last, boards, deal } = state;
  const left = movesLeft(state);
  if (deal.variant === 'second-look') return t('flood.look.ask');
  if (!last) return t('flood.status.start', { left, goal: goalOf(deal.passengers) });
  if (last !== 'paint') return t('flood.status.undone', { left });
  return t('flood.status.move', { ...moveBetween(boards.at(-2)!, boardNow(state), deal), left });
}

/** The account is shown for the aim, unless a lesson stands alone, and for a move that took nothing. */
function showsAccount(state: State): boolean {
  const { last, boards, deal } = state;
  if (!last) return !deal.lesson;
  return last === 'paint' && moveBetween(boards.at(-2)!, boardNow(state), deal).taken === 0;
}

/** The status line: what the board and the pips cannot say. */
export function statusOf(state: State): string {
  const { hint, last, deal } = state;
  const answer = deal.variant === 'second-look' && answerText(state);
  if (answer) return answer;
  if (rules.outcome(state)) return endText(boardNow(state), deal, movesMade(state));
  if (hint?.undos) return t('flood.hint.undo', { undos: hint.undos });
  if (hint) return t('flood.hint.play', { colour: colourName(hint.colour) });
  if (showsAccount(state)) return accountOf(state);
  return last && movesLeft(state) === 1 ? t('flood.status.lastMove') : '';
}

/** What only a screen reader needs, after the status line. */
export function spokenOf(state: State): string[] {
  if (rules.outcome(state)) return [];
  const seen = boardSentences(boardNow(state), state.deal);
  return state.hint || showsAccount(state) ? seen : [accountOf(state), ...seen];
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
