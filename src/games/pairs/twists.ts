import type { MessageKey } from '../../messages/phrase.ts';
import type { Deal } from './deal.ts';
import { asRival, rivals } from './rivals.ts';

export function twistsOf({ glimpse, matchSize, match }: Deal): { id: string; intro: MessageKey }[] {
  const twists: ReturnType<typeof twistsOf> = [];
  const rival = asRival(match?.opponent);
  if (glimpse) twists.push({ id: 'glimpse', intro: 'pairsLine.intro.glimpse' });
  if (matchSize === 3) twists.push({ id: 'triples', intro: 'pairsLine.lesson.triples' });
  if (rival) twists.push({ id: rival, intro: rivals[rival].habit });
  return twists;
}
