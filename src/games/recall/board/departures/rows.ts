/** What each row of the departure board holds. What is out of sight is left out. */
import {
  askedTrains,
  finalTrains,
  placeOnKey,
  type Board,
  type Place,
} from '../../model/departures.ts';
import { isMarked, questionsOf, type State } from '../../model/rules.ts';
import type { Beat } from '../../model/showing.ts';

export interface Row {
  place?: Place;
  digits?: string;
  /** A train as it shows or has just changed, a question, its marked answer, or one not asked about. */
  kind: 'shown' | 'changed' | 'askPlace' | 'askNumber' | 'right' | 'wrong' | 'unasked';
  /** It is the question that is answered next. */
  current?: boolean;
  /** What a wrong answer said. */
  given?: { place?: Place; digits?: string };
}

function shownRows(board: Board, beat: Beat | null): Row[] {
  const trains = beat?.change ? finalTrains(board) : board.trains;
  return trains.map((train, at) =>
    beat && at >= beat.from && at < beat.to
      ? { ...train, kind: beat.change ? 'changed' : 'shown' }
      : { kind: 'shown' },
  );
}

/** Which question is answered next, or -1 once every slot is full. */
export const currentQuestion = (state: State): number =>
  questionsOf(state).findIndex(({ answer, typed }) => typed.length < answer.length);

/** The questions come first, in their own order, so a train's row is no clue to its answer. */
export function rowsOf(state: State, board: Board, beat: Beat | null): Row[] {
  if (state.phase === 'due' || state.phase === 'showing') return shownRows(board, beat);
  const questions = questionsOf(state);
  const asked = askedTrains(board).map((train, at): Row => {
    const { answer, typed } = questions[at]!;
    const given = board.keys ? { place: placeOnKey(board, typed) } : { digits: typed };
    if (isMarked(state)) {
      return answer === typed ? { ...train, kind: 'right' } : { ...train, kind: 'wrong', given };
    }
    const current = at === currentQuestion(state);
    return { ...train, ...given, kind: board.keys ? 'askPlace' : 'askNumber', current };
  });
  const others = finalTrains(board)
    .filter((_, at) => !board.asked.includes(at))
    .map((train): Row => ({ ...(isMarked(state) && train), kind: 'unasked' }));
  return [...asked, ...others];
}
