import type { MessageKey } from '../../messages/phrase.ts';
import { asRival, rivals } from './rivals.ts';
import { awaitsPerson, isMismatch, isOver, type State } from './rules.ts';

/** A lesson's sentence, and what the pointer shows: a tile, or the Look button. */
interface Advice {
  says: MessageKey;
  at?: number | 'look';
}

/** Leads through a first match, by tiles that the glimpse has shown. */
function nextOfMatch(state: State): number | undefined {
  const { deal, seen, cleared } = state;
  const up = isMismatch(state) ? [] : state.up;
  const down = [...cleared.keys()].filter((tile) => !cleared[tile] && !up.includes(tile));
  return down.find(
    (tile) => seen.includes(tile) && (!up.length || deal.tiles[tile] === deal.tiles[up[0]!]),
  );
}

/** What a station teaches at this point, or null when it has nothing to say. */
export function adviceFor(state: State): Advice | null {
  const { deal, look, piles, turns, up } = state;
  if (isOver(state)) return null;
  const untouched = !turns && !up.length;
  const rival = asRival(deal.match?.opponent);
  if (rival) {
    const points = deal.lesson === 'rival' && untouched && awaitsPerson(state);
    return { says: rivals[rival].habit, at: points ? state.cleared.indexOf(false) : undefined };
  }

  const beforeFirstMatch = !piles[0].length;
  const at = look?.showing || look?.peeks ? undefined : 'look';
  switch (deal.lesson) {
    case 'look':
      if (look) return { says: 'pairsLine.lesson.look', at };
      if (beforeFirstMatch) return { says: 'pairsLine.lesson.two', at: nextOfMatch(state) };
      return { says: 'pairsLine.lesson.rest' };
    case 'triples':
      if (look) return { says: 'pairsLine.lesson.triples', at };
      if (beforeFirstMatch) return { says: 'pairsLine.lesson.three', at: nextOfMatch(state) };
      return { says: 'pairsLine.lesson.rest' };
    case 'slips':
      return { says: 'pairsLine.lesson.slips' };
    case 'some':
      return { says: look ? 'pairsLine.lesson.some' : 'pairsLine.lesson.new' };
    case 'alike':
      return { says: 'pairsLine.lesson.alike' };
    case 'third':
      return { says: 'pairsLine.lesson.third' };
    default:
      return deal.matchSize === 3 && untouched ? { says: 'pairsLine.lesson.triples' } : null;
  }
}
