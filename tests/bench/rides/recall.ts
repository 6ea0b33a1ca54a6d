// A careless player has a small memory, and a careful one the usual. Their pace is in `playOut`.
import { setStars } from '../../../src/games/recall/model/marks.ts';
import { playOut, spans } from '../../support/recall.ts';

export function playStop(deal, skill: 'careless' | 'careful', random) {
  const { facts, seconds } = playOut(deal, skill === 'careful' ? spans.usual : spans.small, random);
  return { stars: setStars(deal.mode, facts), seconds };
}
