import { phrase, type Label } from '../../../messages/phrase.ts';
import { isFlooded, MAX_SIDE, sideOf } from './board.ts';

const MIN_SIDE = 4;

/** What is wrong with this link text, or null for a board that can be played. */
export function boardProblem(text: string): Label | null {
  const stray = /[^0-5]/u.exec(text);
  if (stray) return phrase('flood.link.stray', { character: stray[0] });
  const side = sideOf(text);
  if (!Number.isInteger(side) || side < MIN_SIDE || side > MAX_SIDE) {
    return phrase('flood.link.shape', {
      least: MIN_SIDE,
      most: MAX_SIDE,
      cells: text.length,
    });
  }
  return isFlooded(text) ? 'flood.link.flooded' : null;
}
