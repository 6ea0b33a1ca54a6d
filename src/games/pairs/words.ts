import { count } from '../../engine/words.ts';
import { cellLabel } from '../../ui/grid.ts';
import { faceName } from './faces.ts';
import { conceder, isMismatch, isOver, otherSeat, pairsLeft, rules, sideOf } from './rules.ts';
import type { Seat, State } from './rules.ts';

/** The right-to-left scripts, and the controls that set a direction. */
const REORDERS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** A name for use in a sentence, isolated where it could reorder the words around it. */
export function nameOf({ deal }: State, seat: Seat): string {
  const name = deal.match?.players[seat] ?? '';
  return REORDERS.test(name) ? `\u2068${name}\u2069` : name;
}

export function headline(state: State): string {
  const verdict = rules.outcome(state)?.verdict;
  if (!state.deal.match) {
    if (verdict === 'lost') return 'Game conceded';
    return state.slips ? 'Board cleared!' : 'Perfect memory!';
  }
  if (verdict === 'tied') return 'It’s a tie!';
  return `Congratulations, ${nameOf(state, verdict === 'won' ? 0 : 1)}!`;
}

export function status(state: State): string {
  if (isOver(state)) return 'The game is over.';
  const { deal, seat, up, found } = state;
  if (!deal.match) {
    if (isMismatch(state)) return 'No match.';
    return up.length ? 'Now find its match.' : found.length ? 'A pair! Go on.' : 'Turn a tile.';
  }
  if (isMismatch(state)) return `No match. ${nameOf(state, otherSeat(seat))} is next.`;
  return `${found.length ? 'A pair! Still ' : ''}${nameOf(state, seat)}’s turn.`;
}

/** What a sighted player has just seen. It names a face only while that face is on show. */
export function spoken(state: State, shown: readonly number[]): string {
  const { deal, found, scores } = state;
  const sentences = [...shown, ...found].map((tile) =>
    cellLabel(tile, sideOf(deal), faceName(deal.tiles[tile]!)),
  );
  if (found.length) {
    if (deal.match)
      sentences.push(`${nameOf(state, 0)} ${scores[0]}, ${nameOf(state, 1)} ${scores[1]}`);
    sentences.push(`${count(pairsLeft(state), 'pair')} left`);
  }
  return sentences.map((sentence) => `${sentence}.`).join(' ');
}

export function concedeWarning(state: State): string {
  if (!state.deal.match) return 'The game ends here, and counts as a loss.';
  const loser = conceder(state);
  return `${nameOf(state, loser)} gives up, and ${nameOf(state, otherSeat(loser))} wins whatever the score.`;
}
