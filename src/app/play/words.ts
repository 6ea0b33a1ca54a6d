import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';

/** Games against the clock are played for points. */
export const bestTitle = ({ timed }: Game): string => (timed ? 'High score' : 'Personal best');

/** Why a deal could not be made, for the player. */
export const failureText = (error: unknown): string =>
  error instanceof Refusal
    ? error.message
    : 'The deal could not be made, because the solver stopped working. Nothing is lost. Try again.';
