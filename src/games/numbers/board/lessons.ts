import type { MessageKey } from '../../../messages/phrase.ts';
import type { Lesson } from '../model/deal.ts';
import { deadEnd, isSolved } from '../model/puzzle.ts';
import type { State } from '../model/state.ts';

const LESSONS: Record<Lesson, MessageKey> = {
  equal: 'numbers.lesson.equal',
  ten: 'numbers.lesson.ten',
  column: 'numbers.lesson.column',
  wrap: 'numbers.lesson.wrap',
  gaps: 'numbers.lesson.gaps',
  row: 'numbers.lesson.row',
  generate: 'numbers.lesson.generate',
  order: 'numbers.lesson.order',
  once: 'numbers.lesson.once',
  early: 'numbers.lesson.early',
  diagonals: 'numbers.lesson.diagonals',
  gems: 'numbers.lesson.gems',
  terminus: 'numbers.lesson.terminus',
};

/** A station's teaching sentence, for as long as it is true. */
export function lessonOf({
  deal: { lesson, guided = 0, question },
  position,
}: State): MessageKey | null {
  if (question) return position.moves === 0 ? 'numbers.look.ask' : null;
  if (!lesson || isSolved(position) || deadEnd(position)) return null;
  const isAboutGenerate = lesson === 'generate' || lesson === 'once' || lesson === 'early';
  if (isAboutGenerate && position.generates === 0) return null;
  if (lesson === 'order' && position.moves >= guided) return null;
  return LESSONS[lesson];
}
