import type { MessageKey } from '../../messages/phrase.ts';
import type { Deal, Lesson } from './deal.ts';
import { answerOf, awaitsNext, slotsLeft, type Action, type State } from './rules.ts';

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

/** The lesson's sentence. A guided lesson drops it after the first answer, and the others keep it. */
export function lessonOf(state: State): MessageKey | null {
  const { lesson } = state.deal;
  return lesson && (isGuiding(state) || !guided.includes(lesson)) ? lessonWords[lesson] : null;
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

/** A deal's twists, each with the sentence of the lesson that brings it in. */
export function twistsOf({ numbers, display, order }: Deal) {
  if (typeof numbers === 'string') return [];
  const twists: [Lesson, boolean][] = [
    ['return', display === 'keys' && order === 'reversed'],
    ['path', display === 'keys' && order !== 'reversed'],
    ['reversed', display !== 'keys' && order === 'reversed'],
    ['sorted', order === 'sorted'],
    ['rhythm', display === 'beats'],
    ['spot', display === 'unbroken' && order === 'shown'],
  ];
  return twists.filter(([, applies]) => applies).map(([id]) => ({ id, intro: lessonWords[id] }));
}
