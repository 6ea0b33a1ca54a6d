import type { MessageKey } from '../../../messages/phrase.ts';
import { lessons, type Deal, type Lesson } from '../deal.ts';
import { castOf } from '../waves.ts';

export const sentences = {
  tap: 'bugsWild.lesson.tap',
  huddle: 'bugsWild.lesson.huddle',
  beetle: 'bugsWild.lesson.beetle',
  fly: 'bugsWild.lesson.fly',
  marcher: 'bugsWild.lesson.marcher',
  butterfly: 'bugsWild.lesson.butterfly',
  thief: 'bugsWild.lesson.thief',
  firefly: 'bugsWild.lesson.firefly',
  caterpillar: 'bugsWild.lesson.caterpillar',
  swatter: 'bugsWild.lesson.swatter',
  queen: 'bugsWild.lesson.queen',
} as const satisfies Record<Lesson, MessageKey>;

/** A deal's creatures and swatter. A swarm lists none, since it introduces each one as it enters. */
export function twistsOf(deal: Deal) {
  if (deal.waves.type === 'swarm') return [];
  const cast: string[] = castOf(deal);
  return lessons
    .filter((id) => cast.includes(id) || (id === 'swatter' && deal.swatter))
    .map((id) => ({ id, intro: sentences[id] }));
}
