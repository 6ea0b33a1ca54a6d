import { Refusal } from '../../engine/refusal.ts';
import { t } from '../../messages/t.ts';

/** Why a deal could not be made, for the player. */
export const failureText = (error: unknown): string =>
  t(error instanceof Refusal ? error.reason : 'play.failed.solver');
