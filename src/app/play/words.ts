import type { Mode } from '../../engine/mode.ts';
import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';

/** Games against the clock are played for points. */
export const bestTitle = ({ timed }: Mode): string => (timed ? 'High score' : 'Personal best');

/** Why a deal could not be made, for the player. */
export const failureText = (error: unknown): string =>
  error instanceof Refusal
    ? t(error.reason)
    : 'The deal could not be made, because the solver stopped working. Nothing is lost. Try again.';
