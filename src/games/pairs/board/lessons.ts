import type { MessageKey } from '../../../messages/phrase.ts';
import { asRival, rivals } from '../model/rivals.ts';
import { awaitsPerson, isMismatch, isOver, type State } from '../model/rules.ts';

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

const unseenIn = ({ cleared, seen }: State) =>
  cleared.filter((gone, tile) => !gone && !seen.includes(tile)).length;

/** What a station teaches at this point, or null when it has nothing to say. */
export function adviceFor(state: State): Advice | null {
  const { deal, look, piles, turns, up } = state;
  if (isOver(state)) return null;
  const untouched = !turns && !up.length;
  const rival = asRival(deal.match?.opponent);
  if (rival) {
    // Once the tiles that it watches have gone, a rival remembers nothing.
    if (deal.match?.habit?.places?.every((tile) => state.cleared[tile])) return null;
    const points = deal.lesson === 'rival' && untouched && awaitsPerson(state);
    return { says: rivals[rival].habit, at: points ? state.cleared.indexOf(false) : undefined };
  }

  const beforeFirstMatch = !piles[0].length;
  const justMatched = state.run > 0;
  const at = look?.showing || look?.peeks ? undefined : 'look';
  switch (deal.lesson) {
    case 'look':
      if (look) return { says: 'pairs.lesson.look', at };
      if (beforeFirstMatch) return { says: 'pairs.lesson.two', at: nextOfMatch(state) };
      return justMatched ? { says: 'pairs.lesson.rest' } : null;
    case 'triples':
      if (look) return { says: 'pairs.lesson.triples', at };
      if (beforeFirstMatch) return { says: 'pairs.lesson.three', at: nextOfMatch(state) };
      return justMatched ? { says: 'pairs.lesson.rest' } : null;
    case 'slips':
      return { says: 'pairs.lesson.slips' };
    case 'some':
      if (look) return { says: 'pairs.lesson.some' };
      return unseenIn(state) >= 2 ? { says: 'pairs.lesson.new' } : null;
    case 'alike':
      return { says: 'pairs.lesson.alike' };
    case 'third':
      return { says: 'pairs.lesson.third' };
    default:
      return deal.matchSize === 3 && untouched ? { says: 'pairs.lesson.triples' } : null;
  }
}
