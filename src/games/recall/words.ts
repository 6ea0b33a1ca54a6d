import { count } from '../../engine/words.ts';
import { answerOf, levelOf, scoreOf, slotsLeft, wasInterruptedOften, type State } from './rules.ts';

/** With commas, which make a screen reader say "4, 0, 7" and not "four hundred and seven". */
export const spelt = (digits: string): string => [...digits].join(', ');

/** The places, counted from 0, where what was typed differs from the right answer. */
export const mistakes = (state: State): number[] =>
  [...answerOf(state)].flatMap((digit, place) => (digit === state.typed[place] ? [] : place));

export const headline = (state: State): string =>
  scoreOf(state) && mistakes(state).length === 1 ? 'One digit out' : 'Not quite';

function beforeShowing(state: State): string {
  if (wasInterruptedOften(state))
    return 'After a second interruption, this game counts as assisted.';
  if (!state.interruptions) return 'A number shows for a moment.';
  return `${state.deal.mode === 'growing' ? 'The same' : 'A new'} number will show. One more interruption makes this game assisted.`;
}

export function status(state: State): string {
  const backward = state.deal.mode === 'backward';
  switch (state.phase) {
    case 'due':
      return beforeShowing(state);
    case 'showing':
      // Brief, since a screen reader says it before the digits, on the player's time.
      return 'Remember it.';
    case 'answering':
      if (!slotsLeft(state)) return 'Check it, then submit.';
      if (state.typed) return `${count(slotsLeft(state), 'digit')} to go.`;
      if (levelOf(state) === 1) return 'Type the digit.';
      return `Type the ${count(levelOf(state), 'digit')}${backward ? ' in reverse' : ''}.`;
    case 'right':
      return `Correct! Next comes a number of ${levelOf(state) + 1} digits.`;
    case 'wrong':
      return 'That was not the number.';
  }
}
