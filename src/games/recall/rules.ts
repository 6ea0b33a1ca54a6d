import { seeded } from '../../engine/random.ts';
import type { Outcome, Rules } from '../../engine/rules.ts';

export const modes = ['growing', 'fresh', 'backward'] as const;

export interface Deal {
  mode: (typeof modes)[number];
  seed: number;
  relaxed: boolean;
}

export const commands = ['show', 'hide', 'delete', 'submit'] as const;

/** A command, or a digit from 0 to 9. */
export type Action = (typeof commands)[number] | number;

export interface State {
  deal: Deal;
  /** A number is `due` until its showing is on record. */
  phase: 'due' | 'showing' | 'answering' | 'right' | 'wrong';
  /** Digits, never a `Number`, which holds only about 16 of them. Its length is the level. */
  number: string;
  typed: string;
  /** How many numbers this level has thrown away. */
  redraws: number;
  /** Showings that were interrupted, in the whole game. */
  interruptions: number;
}

export type Fact = 'score';

/** One interrupted showing is bad luck. More could be a way to shop for an easy number. */
const FREE_INTERRUPTIONS = 1;

export const levelOf = (state: State): number => state.number.length;

/** The length of the longest number recalled. */
export const scoreOf = (state: State): number => levelOf(state) - Number(state.phase !== 'right');

export const showingMs = (state: State): number =>
  (1000 + 700 * levelOf(state)) * (state.deal.relaxed ? 2 : 1);

export const answerOf = ({ deal, number }: State): string =>
  deal.mode === 'backward' ? [...number].reverse().join('') : number;

export const slotsLeft = (state: State): number => levelOf(state) - state.typed.length;

export const wasInterruptedOften = (state: State): boolean =>
  state.interruptions > FREE_INTERRUPTIONS;

export const isAssisted = (state: State): boolean =>
  state.deal.relaxed || wasInterruptedOften(state);

/** Each level and redraw has a stream of its own, so that a redraw changes no later level. */
function draw({ mode, seed }: Deal, level: number, redraws: number): string {
  // In Growing all levels share one, and so each number begins with the one before.
  const random = mode === 'growing' ? seeded(seed, mode) : seeded(seed, mode, level, redraws);
  return Array.from({ length: level }, (_, place) => random(place ? 0 : 1, 9)).join('');
}

function redraw(state: State): State {
  let { number, redraws } = state;
  while (state.deal.mode !== 'growing' && number === state.number) {
    number = draw(state.deal, levelOf(state), ++redraws);
  }
  return { ...state, number, redraws };
}

function show(state: State): State | null {
  if (state.phase === 'due') return { ...state, phase: 'showing' };
  if (state.phase !== 'right') return null;
  const number = draw(state.deal, levelOf(state) + 1, 0);
  return { ...state, phase: 'showing', number, typed: '', redraws: 0 };
}

export const rules = {
  start: (deal): State => ({
    deal,
    phase: 'due',
    number: draw(deal, 1, 0),
    typed: '',
    redraws: 0,
    interruptions: 0,
  }),

  step(state, action): State | null {
    const { phase, typed } = state;
    if (action === 'show') return show(state);
    if (action === 'hide') return phase === 'showing' ? { ...state, phase: 'answering' } : null;
    if (phase !== 'answering') return null;
    if (action === 'delete') return typed ? { ...state, typed: typed.slice(0, -1) } : null;
    if (action !== 'submit') return slotsLeft(state) ? { ...state, typed: typed + action } : null;
    if (slotsLeft(state)) return null;
    return { ...state, phase: typed === answerOf(state) ? 'right' : 'wrong' };
  },

  outcome: (state): Outcome<Fact> | null =>
    state.phase === 'wrong'
      ? { verdict: 'ended', facts: { score: scoreOf(state) }, assisted: isAssisted(state) }
      : null,

  hasMoved: (state) => levelOf(state) > 1 || state.typed !== '',

  interrupt: (state): State =>
    state.phase === 'showing'
      ? { ...redraw(state), phase: 'due', interruptions: state.interruptions + 1 }
      : state,
} satisfies Rules<Deal, State, Action>;
