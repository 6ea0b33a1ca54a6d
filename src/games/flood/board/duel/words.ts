import { SEATS, type Seat } from '../../../../engine/seats.ts';
import { t } from '../../../../messages/t.ts';
import { gains, type Board } from '../../model/board.ts';
import {
  colourOf,
  duelRules,
  heldBy,
  isDecided,
  majorityOf,
  MOST_IDLE,
  openColours,
  scoresOf,
  seatAt,
  seatToPlay,
  sourceOf,
  type Duel,
  type DuelState,
} from '../../model/duel/rules.ts';
import { colourName } from '../palette.ts';

export type Names = readonly [string, string];

export function namesOf({ players }: Duel, friend?: string): Names {
  if (!players) return [t('match.you'), friend || t('friends.one')];
  return players[1] === null ? [t('match.you'), t('match.computer')] : [players[0], players[1]];
}

/** What a move, counted from 0, took. */
export function moveText({ deal, boards }: DuelState, move: number, names: Names): string {
  const seat = seatAt(deal, move);
  const [before, after] = [boards[move]!, boards[move + 1]!];
  const taken = heldBy(after, seat).size - heldBy(before, seat).size;
  return t('flood.duel.move', {
    name: names[seat],
    colour: colourName(colourOf(after, seat)),
    taken,
  });
}

export function scoreText(board: Board, [first, second]: Names): string {
  const [score, against] = scoresOf(board);
  return t('match.spoken.score', { first, score, second, against });
}

function turnText(state: DuelState, names: Names): string {
  const { deal, boards, unsent } = state;
  const seat = seatToPlay(state);
  if (unsent) return t(isDecided(state) ? 'flood.duel.sendLast' : 'flood.duel.sendIt');
  if (deal.variant === 'link' && seat) {
    return t(boards.length > 1 ? 'flood.duel.sent' : 'flood.duel.theyStart');
  }
  if (deal.variant !== 'two') return t(seat ? 'flood.duel.thinking' : 'match.yourTurn');
  const isHeadStart = boards.length <= (deal.headStart?.moves ?? 0);
  return t(isHeadStart ? 'flood.duel.extraTurn' : 'match.turn', { name: names[seat] });
}

/** Whose turn it is, and a warning before idle turns end the game. */
export function statusOf(state: DuelState, names: Names): string {
  if (duelRules.outcome(state)) return scoreText(state.boards.at(-1)!, names);
  const left = MOST_IDLE - state.idle.at(-1)!;
  const warns = left <= MOST_IDLE / 2 && !isDecided(state);
  return [turnText(state, names), ...(warns ? [t('flood.duel.idle', { left })] : [])].join(' ');
}

/** What a glance tells: the last move, the score, and what each colour would take. */
export function spokenOf(state: DuelState, names: Names): string {
  const { boards } = state;
  const board = boards.at(-1)!;
  if (isDecided(state)) return '';
  const taken = gains(board, sourceOf(board, seatToPlay(state)));
  return [
    ...(boards.length > 1 ? [moveText(state, boards.length - 2, names)] : []),
    scoreText(board, names),
    t('flood.duel.toWin', { cells: majorityOf(board) }),
    ...openColours(board).map((colour) =>
      t('flood.duel.gain', { colour: colourName(colour), taken: taken[colour]!.length }),
    ),
  ].join(' ');
}

/** Gives what a screen reader says is in each cell. */
export function contentsOf(board: Board, { variant }: Duel, names: Names) {
  const regions = SEATS.map((seat) => heldBy(board, seat));
  const held = (colour: string, seat: Seat) =>
    seat || variant === 'two'
      ? t('flood.duel.cell', { colour, name: names[seat] })
      : t('flood.cell.yours', { colour });
  return (cell: number) => {
    const colour = colourName(Number(board[cell]));
    const seat = SEATS.find((one) => regions[one]!.has(cell));
    return seat === undefined ? colour : held(colour, seat);
  };
}
