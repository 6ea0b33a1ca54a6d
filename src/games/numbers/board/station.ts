/** What only a station's board needs. */
import type { MessageKey } from '../../../messages/phrase.ts';
import type { Lesson } from '../deal.ts';

export { default as Pointer } from '../../../ui/Pointer.svelte';

export const LESSONS: Record<Lesson, MessageKey> = {
  equal: 'numbersLine.lesson.equal',
  ten: 'numbersLine.lesson.ten',
  column: 'numbersLine.lesson.column',
  wrap: 'numbersLine.lesson.wrap',
  gaps: 'numbersLine.lesson.gaps',
  row: 'numbersLine.lesson.row',
  generate: 'numbersLine.lesson.generate',
  order: 'numbersLine.lesson.order',
  once: 'numbersLine.lesson.once',
  early: 'numbersLine.lesson.early',
  diagonals: 'numbersLine.lesson.diagonals',
  gems: 'numbersLine.lesson.gems',
  terminus: 'numbersLine.lesson.terminus',
};
