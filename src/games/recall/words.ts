import { t } from '../../messages/t.ts';
import { setOf } from './deal.ts';
import {
  answerOf,
  levelOf,
  mistakes,
  slotsLeft,
  wasInterruptedOften,
  type State,
} from './rules.ts';
import { groupsOf } from './showing.ts';

/** With commas, which make a screen reader say "4, 0, 7" and not "four hundred and seven". */
export const spelt = (digits: string): string => [...digits].join(', ');

/** The number as it is read out. In a set, a full stop makes the pause after each group. */
export function spokenNumber(state: State): string {
  if (!setOf(state.deal)) return spelt(state.number);
  let end = 0;
  return groupsOf(state)
    .map((size) => spelt(state.number.slice(end, (end += size))))
    .join('. ');
}

export const spokenComparison = (state: State): string =>
  t('recall.comparison', {
    answer: spelt(answerOf(state)),
    typed: spelt(state.typed),
    places: mistakes(state)
      .map((place) => place + 1)
      .join(', '),
  });

/** What to know before a showing starts, or starts again. */
export function warning(state: State): string {
  if (wasInterruptedOften(state)) return t('recall.due.assisted');
  if (!state.interruptions) return t('recall.due.first', { display: state.deal.display });
  return t(state.deal.numbers === 'growing' ? 'recall.due.same' : 'recall.due.new');
}

/** The sentence at the foot of the departure board. */
export function caption(state: State): string {
  const { display, order } = state.deal;
  switch (state.phase) {
    case 'due':
      return '';
    case 'showing':
      // Brief, since a screen reader says it before the digits, while the timer runs.
      return t('recall.showing', { display });
    case 'answering':
      if (!slotsLeft(state)) return t('recall.check');
      if (display === 'keys') return t('recall.retrace', { order });
      return t('recall.type', { digits: levelOf(state), order });
    case 'right':
      return t('recall.right');
    case 'wrong':
      return t('recall.wrong', { mistakes: mistakes(state).length, level: levelOf(state) });
  }
}

/** The running account, for a screen reader. It gives the number only while that is in sight. */
export function spoken(state: State, inSight: boolean): string {
  const { deal, phase, typed, turn } = state;
  if (phase === 'answering' && typed) {
    return t('recall.typed', { digit: typed.at(-1)!, left: slotsLeft(state) });
  }
  const sentences = [caption(state)];
  if (inSight) sentences.push(spokenNumber(state));
  if (phase === 'wrong') sentences.push(spokenComparison(state));
  const set = setOf(deal);
  if (phase === 'right' && !set) sentences.push(t('recall.climbs', { digits: levelOf(state) + 1 }));
  if (set && state.answers.length > turn) {
    sentences.push(t('recall.left', { left: set.length - state.answers.length }));
  }
  return sentences.join(' ');
}
