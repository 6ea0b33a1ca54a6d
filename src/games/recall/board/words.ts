import { t } from '../../../messages/t.ts';
import { isSet, listsTimes, timetableOf, type Deal } from '../model/deal.ts';
import {
  answerOf,
  answersLeft,
  isMarked,
  levelOf,
  mistakes,
  questionsOf,
  slotsLeft,
  wasInterruptedOften,
  type State,
} from '../model/rules.ts';
import { groupsOf, type Beat } from '../model/showing.ts';
import {
  changeNotice,
  question,
  spokenAnswers,
  spokenCorrections,
  spokenProgress,
  spokenTrains,
} from './departures/words.ts';

/** With commas, which make a screen reader say "4, 0, 7" and not "four hundred and seven". */
export const spelt = (digits: string): string => [...digits].join(', ');

/** The number as it is read out. In a set, a full stop makes the pause after each group. */
export function spokenNumber(state: State): string {
  if (!isSet(state.deal)) return spelt(state.number);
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

/** What a deal's questions ask for. */
export function task(deal: Deal): string {
  const timetable = timetableOf(deal);
  if (timetable?.asks === 'place') return t('recall.task.place');
  if (timetable) return t(listsTimes(timetable) ? 'recall.task.time' : 'recall.task.platform');
  const { display, order } = deal;
  return display === 'keys' && order !== 'sorted'
    ? t('recall.retrace', { order })
    : t('recall.task.digits', { order });
}

/** What to know before a showing starts, or starts again. */
export function warning(state: State): string {
  const { deal, board, interruptions } = state;
  if (wasInterruptedOften(state)) return t('recall.due.assisted');
  if (board) return t(interruptions ? 'recall.due.newBoard' : 'recall.due.board');
  if (!interruptions) return t('recall.due.first', { display: deal.display });
  return t(deal.numbers === 'growing' ? 'recall.due.same' : 'recall.due.new');
}

/** The sentence at the foot of the departure board, between showings. */
export function caption(state: State): string {
  const { deal, board } = state;
  switch (state.phase) {
    case 'due':
    case 'showing':
      return '';
    case 'answering':
      if (!slotsLeft(state)) return t('recall.check');
      if (board) return question(state, board);
      if (deal.display === 'keys') return task(deal);
      return t('recall.type', { digits: levelOf(state), order: deal.order });
    case 'right':
      return t('recall.right');
    case 'wrong': {
      if (!board)
        return t('recall.wrong', { mistakes: mistakes(state).length, level: levelOf(state) });
      const questions = questionsOf(state);
      const right = questions.filter(({ answer, typed }) => answer === typed).length;
      return t('recall.rightOfAsked', { right, asked: questions.length });
    }
  }
}

/** Brief, since a screen reader says it before the digits, while the timer runs. */
function spokenShowing(state: State, beat: Beat | null): string[] {
  const { deal, board } = state;
  if (board && beat?.change) return [changeNotice(board), spokenTrains(state, board, beat)];
  const isPlain = !board && deal.order === 'shown';
  const opening = isPlain ? t('recall.showing', { display: deal.display }) : task(deal);
  if (!beat) return [opening];
  return [opening, board ? spokenTrains(state, board, beat) : spokenNumber(state)];
}

function spokenAnswering(state: State): string[] {
  const { board, typed } = state;
  const left = slotsLeft(state);
  if (!board) return [typed ? t('recall.typed', { digit: typed.at(-1)!, left }) : caption(state)];
  return left
    ? [spokenProgress(state) || caption(state)]
    : [caption(state), spokenAnswers(state, board)];
}

function spokenMarking(state: State): string[] {
  const { deal, phase, board } = state;
  const sentences = [caption(state)];
  if (phase === 'wrong')
    sentences.push(board ? spokenCorrections(state, board) : spokenComparison(state));
  if (isSet(deal)) sentences.push(t('recall.left', { left: answersLeft(state) }));
  else if (phase === 'right') sentences.push(t('recall.climbs', { digits: levelOf(state) + 1 }));
  return sentences;
}

/** The running account, for a screen reader. It gives a number or a train only during its `beat`. */
export function spoken(state: State, beat: Beat | null): string {
  if (state.phase === 'due') return '';
  if (isMarked(state)) return spokenMarking(state).join(' ');
  return (state.phase === 'showing' ? spokenShowing(state, beat) : spokenAnswering(state)).join(
    ' ',
  );
}
