import type { MessageKey } from '../../../messages/phrase.ts';
import { isSet, listsTimes, timetableOf, type Deal, type Lesson } from '../model/deal.ts';
import {
  answerOf,
  answersLeft,
  awaitsNext,
  isMarked,
  slotsLeft,
  type Action,
  type State,
} from '../model/rules.ts';

const lessonWords: Record<Lesson, MessageKey> = {
  first: 'recall.lesson.first',
  twos: 'recall.lesson.twos',
  threes: 'recall.lesson.threes',
  years: 'recall.lesson.years',
  rhythm: 'recall.lesson.rhythm',
  runs: 'recall.lesson.runs',
  echoes: 'recall.lesson.echoes',
  times: 'recall.lesson.times',
  spot: 'recall.lesson.spot',
  reversed: 'recall.lesson.reversed',
  lastGroup: 'recall.lesson.lastGroup',
  sorted: 'recall.lesson.sorted',
  doubles: 'recall.lesson.doubles',
  path: 'recall.lesson.path',
  shape: 'recall.lesson.shape',
  leaps: 'recall.lesson.leaps',
  return: 'recall.lesson.return',
};

/** These lessons teach a new way to answer, so a pointer leads through the first answer. */
const guided: readonly (Lesson | undefined)[] = ['first', 'reversed', 'sorted', 'path', 'return'];

/** Whether a guided lesson is leading the player through its first answer. */
export const isGuiding = ({ turn, deal }: State): boolean =>
  turn === 0 && guided.includes(deal.lesson);

/** These lessons are about typing an answer. The others that guide nobody are about taking a number in. */
const aboutAnswers: readonly Lesson[] = ['doubles', 'lastGroup'];

/** The lesson's sentence, for as long as there is something left to do that it applies to. */
export function lessonOf(state: State): MessageKey | null {
  const { lesson } = state.deal;
  if (!lesson || !answersLeft(state)) return null;
  const allShown = state.phase === 'answering' && answersLeft(state) === 1;
  const applies = guided.includes(lesson)
    ? isGuiding(state) && !isMarked(state)
    : aboutAnswers.includes(lesson) || !allShown;
  return applies ? lessonWords[lesson] : null;
}

/** The key to point at. */
export function pointedKey(state: State): Action | null {
  if (!isGuiding(state)) return null;
  if (awaitsNext(state)) return 'show';
  if (state.phase !== 'answering') return null;
  const answer = answerOf(state);
  if (!answer.startsWith(state.typed)) return 'delete';
  return slotsLeft(state) ? Number(answer[state.typed.length]) : 'submit';
}

/** A deal's twists, each with the sentence that brings it in. */
export function twistsOf(deal: Deal): { id: string; intro: MessageKey }[] {
  if (!isSet(deal)) return [];
  const { display, order } = deal;
  const timetable = timetableOf(deal);
  const twists: [id: string, intro: MessageKey, applies: boolean | null][] = [
    ['departures', 'recall.lesson.departures', timetable !== null],
    ['whereTo', 'recall.lesson.whereTo', timetable?.asks === 'place'],
    ['times', 'recall.lesson.timetable', timetable && listsTimes(timetable)],
    ['change', 'recall.lesson.change', timetable && timetable.change],
    ['return', lessonWords.return, display === 'keys' && order === 'reversed'],
    ['path', lessonWords.path, display === 'keys' && order !== 'reversed'],
    ['reversed', lessonWords.reversed, display !== 'keys' && order === 'reversed'],
    ['sorted', lessonWords.sorted, order === 'sorted'],
    ['rhythm', lessonWords.rhythm, display === 'beats'],
    ['spot', lessonWords.spot, display === 'unbroken' && order !== 'sorted'],
  ];
  return twists.filter(([, , applies]) => applies).map(([id, intro]) => ({ id, intro }));
}
