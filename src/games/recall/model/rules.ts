import type { Outcome, Rules } from '../../../engine/contract/rules.ts';
import type { Prospect } from '../../../engine/reach.ts';
import { isSet, questionsIn, relax, type Deal } from './deal.ts';
import { answersTo } from './departures.ts';
import { climbStars, LAST_MISS, setStars } from './marks.ts';
import { drawTurn, inOrder, MOST_DRAWS, type Shown } from './turns.ts';

export const commands = ['show', 'hide', 'delete', 'submit', 'relax'] as const;

/** A command, or a digit from 0 to 9. */
export type Action = (typeof commands)[number] | number;

export interface State extends Shown {
  deal: Deal;
  /** `due` is before the first showing, and after one that was interrupted. */
  phase: 'due' | 'showing' | 'answering' | 'right' | 'wrong';
  /** Which of the round's numbers or boards this is, counted from 0. */
  turn: number;
  typed: string;
  /** Whether each answer so far was right. A board has one for each train that it asks about. */
  answers: boolean[];
  /** The length of the longest number recalled. */
  score: number;
  /** How many numbers this turn has thrown away. */
  redraws: number;
  /** Showings that were interrupted, in the whole round. */
  interruptions: number;
  /** Whether a digit has been typed, or anything longer than a digit shown. */
  begun: boolean;
}

export type Fact = 'score';

/** One interrupted showing is bad luck. More could be a way to redraw until a number is easy. */
const FREE_INTERRUPTIONS = 1;

export const levelOf = (state: State): number => state.number.length;

export const answerOf = ({ deal, number }: State): string => inOrder(number, deal.order);

/** This turn's answers, each with what has been typed for it. A number has just one. */
export function questionsOf(state: State): { answer: string; typed: string }[] {
  const answers = state.board ? answersTo(state.board) : [answerOf(state)];
  return answers.map((answer, at) => ({
    answer,
    typed: state.typed.slice(at * answer.length, (at + 1) * answer.length),
  }));
}

export const slotsLeft = (state: State): number => levelOf(state) - state.typed.length;

export const rightAnswers = (state: State): number => state.answers.filter(Boolean).length;

/** The places, counted from 0, where what was typed differs from the right answer. */
export const mistakes = (state: State): number[] =>
  [...answerOf(state)].flatMap((digit, place) => (digit === state.typed[place] ? [] : place));

export const wasInterruptedOften = (state: State): boolean =>
  state.interruptions > FREE_INTERRUPTIONS;

export const isAssisted = (state: State): boolean =>
  state.deal.relaxed || wasInterruptedOften(state);

const wrongAnswers = (state: State): number => state.answers.length - rightAnswers(state);

function isOver(state: State): boolean {
  const { deal, phase, answers } = state;
  if (!isSet(deal)) return phase === 'wrong';
  if (deal.mode === 'express' && wrongAnswers(state) >= LAST_MISS) return true;
  return answers.length === questionsIn(deal);
}

export const isMarked = ({ phase }: State): boolean => phase === 'right' || phase === 'wrong';

/** Whether an answer has been marked, and the next number is waiting to be asked for. */
export const awaitsNext = (state: State): boolean => isMarked(state) && !isOver(state);

/** How many of a set's answers are still to be given. */
export const answersLeft = (state: State): number =>
  isOver(state) ? 0 : questionsIn(state.deal) - state.answers.length;

export function prospect(state: State): Prospect | null {
  const { deal, score } = state;
  const asked = questionsIn(deal);
  const stars = isSet(deal)
    ? setStars(deal.mode, { right: asked - wrongAnswers(state), asked })
    : climbStars(deal.mode, isOver(state) ? score : Infinity);
  return stars === null ? null : { stars, helped: isAssisted(state) };
}

/** Swaps the number for another, unless it is the one number that grows. */
function redraw(state: State): State {
  if (state.deal.numbers === 'growing') return state;
  for (let redraws = state.redraws + 1; ; redraws++) {
    const shown = drawTurn(state.deal, state.turn, redraws);
    const givenUp = redraws === state.redraws + MOST_DRAWS;
    if (shown.number !== state.number || givenUp) return { ...state, ...shown, redraws };
  }
}

function show(state: State): State | null {
  if (state.phase === 'due') {
    const begun = state.begun || state.board !== null || levelOf(state) > 1;
    return { ...state, phase: 'showing', begun };
  }
  if (!awaitsNext(state)) return null;
  const turn = state.turn + 1;
  const shown = drawTurn(state.deal, turn, 0);
  return { ...state, ...shown, phase: 'showing', turn, typed: '', redraws: 0 };
}

function type(state: State, digit: number): State | null {
  // Places are on the keys from 1 to 9.
  if (!slotsLeft(state) || (digit === 0 && state.board?.keys)) return null;
  return { ...state, typed: state.typed + digit, begun: true };
}

function submit(state: State): State {
  const answers = questionsOf(state).map(({ answer, typed }) => answer === typed);
  const right = answers.every(Boolean);
  return {
    ...state,
    phase: right ? 'right' : 'wrong',
    answers: [...state.answers, ...answers],
    score: right ? Math.max(state.score, levelOf(state)) : state.score,
  };
}

/** A set has no menu to choose its pace in, so it can be relaxed before a showing starts. */
export const canRelax = ({ deal, phase }: State): boolean =>
  isSet(deal) && !deal.relaxed && phase === 'due';

export const rules = {
  start: (deal): State => ({
    deal,
    phase: 'due',
    turn: 0,
    ...drawTurn(deal, 0, 0),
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
    if (action === 'relax') return canRelax(state) ? { ...state, deal: relax(state.deal) } : null;
    if (phase !== 'answering') return null;
    if (action === 'delete') return typed ? { ...state, typed: typed.slice(0, -1) } : null;
    if (action === 'submit') return slotsLeft(state) ? null : submit(state);
    return type(state, action);
  },

  outcome(state): Outcome | null {
    if (!isOver(state)) return null;
    const { deal, score } = state;
    const assisted = isAssisted(state);
    if (!isSet(deal)) return { verdict: 'ended', facts: { score }, assisted };
    const facts = { score, right: rightAnswers(state), asked: questionsIn(deal) };
    return { verdict: setStars(deal.mode, facts) ? 'won' : 'lost', facts, assisted };
  },

  hasMoved: (state) => state.begun,

  interrupt: (state): State =>
    state.phase === 'showing'
      ? { ...redraw(state), phase: 'due', interruptions: state.interruptions + 1 }
      : state,
} satisfies Rules<Deal, State, Action>;
