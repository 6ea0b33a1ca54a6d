import type { MessageKey } from '../../../messages/phrase.ts';
import type { Deal } from './deal.ts';

/** A deal's twists and limits, each with the sentence that introduces it. */
export function twistsOf({ generates, diagonals, gems, question }: Deal) {
  const twists: { id: string; intro: MessageKey }[] = [];
  // A second look comes from a round that has taught its twists, and has a line of its own.
  if (question) return twists;
  if (gems) twists.push({ id: 'gems', intro: 'numbers.lesson.gems' });
  if (diagonals) twists.push({ id: 'diagonals', intro: 'numbers.lesson.diagonals' });
  if (generates) twists.push({ id: 'once', intro: 'numbers.lesson.once' });
  if (generates === 0 && !gems && !diagonals) twists.push({ id: 'order', intro: 'numbers.intro' });
  return twists;
}
