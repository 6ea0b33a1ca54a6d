import { t } from '../../../../messages/t.ts';
import { askedTrains, type Board, type Place } from '../../model/departures.ts';
import { questionsOf, type State } from '../../model/rules.ts';
import type { Beat } from '../../model/showing.ts';
import { currentQuestion, rowsOf, type Row } from './rows.ts';

export const nameOf = (place: Place): string => t('recall.place', { place });

/** A platform as it is, and a time with its colon. */
export const written = (digits: string): string => digits.replace(/^(\d\d)(\d\d)$/, '$1:$2');

const listingOf = ({ trains }: Board) => (trains[0]!.digits.length === 4 ? 'time' : 'platform');

/** The rows that have both a place and a number, as briefly as they can be said. */
const spokenRows = (rows: Row[]): string =>
  rows
    .flatMap(({ place, digits }) =>
      place && digits ? `${nameOf(place)}, ${written(digits)}.` : [],
    )
    .join(' ');

export const changeNotice = (board: Board): string =>
  t('recall.departures.change', { listing: listingOf(board) });

/** A board that shows a train at a time is read out whole, so that speech is never cut short. */
export function spokenTrains(state: State, board: Board, beat: Beat): string {
  const inSight = beat.change ? beat : { ...beat, from: 0, to: board.trains.length };
  return spokenRows(rowsOf(state, board, inSight));
}

/** The question that is answered next, or '' once every slot is full. */
export function question(state: State, board: Board): string {
  const train = askedTrains(board)[currentQuestion(state)];
  if (!train) return '';
  const listing = listingOf(board);
  return board.keys
    ? t('recall.departures.askPlace', { listing, number: written(train.digits) })
    : t('recall.departures.askNumber', { listing, place: nameOf(train.place) });
}

/** The answers that have been given so far. */
export const spokenAnswers = (state: State, board: Board): string =>
  spokenRows(rowsOf(state, board, null));

/** What was typed last, while a question is half answered. */
export function spokenProgress(state: State): string {
  const { answer, typed } = questionsOf(state)[currentQuestion(state)] ?? {};
  if (!answer || !typed) return '';
  return t('recall.typed', { digit: typed.at(-1)!, left: answer.length - typed.length });
}

/** Each wrong answer, put right. */
export const spokenCorrections = (state: State, board: Board): string =>
  rowsOf(state, board, null)
    .flatMap(({ place, digits, given }) =>
      given
        ? t('recall.departures.correction', {
            place: nameOf(place!),
            number: written(digits!),
            given: given.place ? nameOf(given.place) : written(given.digits!),
          })
        : [],
    )
    .join(' ');
