import type { MessageKey } from '../../messages/phrase.ts';
import type { Deal, Lesson } from './deal.ts';
import { answerOf, awaitsNext, slotsLeft, type Action, type State } from './rules.ts';

export const lessonWords: Record<Lesson, MessageKey> = {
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

/** These bring a new way to answer. The others give a way to remember, which no pointer can show. */
const guided: readonly (Lesson | undefined)[] = ['first', 'reversed', 'sorted', 'path', 'return'];

/** The key to point at: a guided lesson leads the player through its first answer. */
export function pointedKey(state: State): Action | null {
  if (state.turn > 0 || !guided.includes(state.deal.lesson)) return null;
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
