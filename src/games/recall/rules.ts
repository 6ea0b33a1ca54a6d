import type { Outcome, Rules } from '../../engine/rules.ts';
import { setOf, type Deal } from './deal.ts';
import { setStars } from './marks.ts';
import { drawNumber, inOrder, MOST_DRAWS } from './numbers.ts';

export const commands = ['show', 'hide', 'delete', 'submit'] as const;

/** A command, or a digit from 0 to 9. */
export type Action = (typeof commands)[number] | number;

export interface State {
  deal: Deal;
  /** `due` is before the first showing, and after one that was interrupted. */
  phase: 'due' | 'showing' | 'answering' | 'right' | 'wrong';
  /** Which of the round's numbers this is, counted from 0. */
  turn: number;
  /** A string, since a `Number` holds only about 16 digits. Its length is the level. */
  number: string;
  typed: string;
  /** Whether each answer so far was right. */
  answers: boolean[];
  /** The length of the longest number recalled. */
  score: number;
  /** How many numbers this turn has thrown away. */
  redraws: number;
  /** Showings that were interrupted, in the whole round. */
  interruptions: number;
  /** Whether a digit has been typed, or a number of more than one digit shown. */
  begun: boolean;
}

export type Fact = 'score';

/** One interrupted showing is bad luck. More could be a way to redraw until a number is easy. */
const FREE_INTERRUPTIONS = 1;

export const levelOf = (state: State): number => state.number.length;

export const answerOf = ({ deal, number }: State): string => inOrder(number, deal.order);

export const slotsLeft = (state: State): number => levelOf(state) - state.typed.length;

export const rightAnswers = (state: State): number => state.answers.filter(Boolean).length;

/** The places, counted from 0, where what was typed differs from the right answer. */
export const mistakes = (state: State): number[] =>
  [...answerOf(state)].flatMap((digit, place) => (digit === state.typed[place] ? [] : place));

export const wasInterruptedOften = (state: State): boolean =>
  state.interruptions > FREE_INTERRUPTIONS;

export const isAssisted = (state: State): boolean =>
  state.deal.relaxed || wasInterruptedOften(state);

function isOver({ deal, phase, answers }: State): boolean {
  const set = setOf(deal);
  return set ? answers.length === set.length : phase === 'wrong';
}

/** Whether an answer has been marked, and the next number is waiting to be asked for. */
export const awaitsNext = (state: State): boolean =>
  state.answers.length > state.turn && !isOver(state);

/** Swaps the number for another, unless it is the one number that grows. */
function redraw(state: State): State {
  if (state.deal.numbers === 'growing') return state;
  let { number, redraws } = state;
  while (number === state.number && redraws < state.redraws + MOST_DRAWS) {
    number = drawNumber(state.deal, state.turn, ++redraws);
  }
  return { ...state, number, redraws };
}

function show(state: State): State | null {
  if (state.phase === 'due') {
    return { ...state, phase: 'showing', begun: state.begun || levelOf(state) > 1 };
  }
  if (!awaitsNext(state)) return null;
  const turn = state.turn + 1;
  const number = drawNumber(state.deal, turn, 0);
  return { ...state, phase: 'showing', turn, number, typed: '', redraws: 0 };
}

function submit(state: State): State {
  const right = state.typed === answerOf(state);
  return {
    ...state,
    phase: right ? 'right' : 'wrong',
    answers: [...state.answers, right],
    score: right ? Math.max(state.score, levelOf(state)) : state.score,
  };
}

export const rules = {
  start: (deal): State => ({
    deal,
    phase: 'due',
    turn: 0,
    number: drawNumber(deal, 0, 0),
    typed: '',
    answers: [],
    score: 0,
    redraws: 0,
    interruptions: 0,
    begun: false,
  }),

  step(state, action): State | null {
    const { phase, typed } = state;
    if (action === 'show') return show(state);
    if (action === 'hide') return phase === 'showing' ? { ...state, phase: 'answering' } : null;
    if (phase !== 'answering') return null;
    if (action === 'delete') return typed ? { ...state, typed: typed.slice(0, -1) } : null;
    if (action === 'submit') return slotsLeft(state) ? null : submit(state);
    return slotsLeft(state) ? { ...state, typed: typed + action, begun: true } : null;
  },

  outcome(state): Outcome | null {
    if (!isOver(state)) return null;
    const { score } = state;
    const assisted = isAssisted(state);
    if (!setOf(state.deal)) return { verdict: 'ended', facts: { score }, assisted };
    const facts = { score, right: rightAnswers(state), asked: state.answers.length };
    return { verdict: setStars(facts) ? 'won' : 'lost', facts, assisted };
  },

  hasMoved: (state) => state.begun,

  interrupt: (state): State =>
    state.phase === 'showing'
      ? { ...redraw(state), phase: 'due', interruptions: state.interruptions + 1 }
      : state,
} satisfies Rules<Deal, State, Action>;
