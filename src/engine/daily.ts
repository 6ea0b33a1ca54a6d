import { hash } from './hash.ts';

export const dailySeed = (game: string, date: string): number => hash(`${game}/${date}`);
