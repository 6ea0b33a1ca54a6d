import type { MessageKey } from '../../messages/phrase.ts';
import type { Deal } from './deal.ts';

/** A deal's twists and limits, each with the sentence that introduces it. */
export function twistsOf({ generates, diagonals, gems }: Deal) {
  const twists: { id: string; intro: MessageKey }[] = [];
  if (gems) twists.push({ id: 'gems', intro: 'numbersLine.lesson.gems' });
  if (diagonals) twists.push({ id: 'diagonals', intro: 'numbersLine.lesson.diagonals' });
  if (generates) twists.push({ id: 'once', intro: 'numbersLine.lesson.once' });
  if (generates === 0 && !gems && !diagonals)
    twists.push({ id: 'order', intro: 'numbersLine.intro' });
  return twists;
}
