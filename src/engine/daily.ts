import type { Moment } from './calendar.ts';
import { hash } from './hash.ts';

/** Which daily a round is, and when it was begun. */
export interface Daily extends Moment {
  date: string;
}

export const dailySeed = (game: string, date: string): number => hash(`${game}/${date}`);
