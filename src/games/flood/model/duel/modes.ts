import type { Stars } from '../../../../engine/contract/mode.ts';

/** From the weakest. A win earns one, two or three stars by this order. */
export const STRENGTHS = ['easy', 'normal', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const DUEL_MODES = [...STRENGTHS, 'two', 'link'] as const;
export type DuelMode = (typeof DUEL_MODES)[number];

export const DUEL_SIDES = [6, 8, 10] as const;

/** The moves of a head start, by the board's side. */
export const HEAD_START: Record<number, number> = { 6: 1, 8: 1, 10: 2 };

/** Undefined where the other seat is a person's. */
export const strengthOf = (variant?: string): Strength | undefined =>
  STRENGTHS.find((strength) => strength === variant);

export const isDuelMode = (variant?: string): boolean =>
  DUEL_MODES.some((mode) => mode === variant);

export const starsForBeating = (strength: Strength) => (STRENGTHS.indexOf(strength) + 1) as Stars;
