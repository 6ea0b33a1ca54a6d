import type { MessageKey } from '../../../messages/phrase.ts';
import { EXPRESS, type Deal } from './deal.ts';
import { asRival, rivals } from './rivals.ts';

export function twistsOf(deal: Deal): { id: string; intro: MessageKey }[] {
  const { variant, glimpse, matchSize, match } = deal;
  const twists: ReturnType<typeof twistsOf> = [];
  const rival = asRival(match?.opponent);
  if (glimpse) twists.push({ id: 'glimpse', intro: 'pairs.intro.glimpse' });
  if (matchSize === 3) twists.push({ id: 'triples', intro: 'pairs.lesson.triples' });
  if (rival && variant === EXPRESS) twists.push({ id: 'rivals', intro: 'pairs.intro.rivals' });
  else if (rival) twists.push({ id: rival, intro: rivals[rival].habit });
  return twists;
}
