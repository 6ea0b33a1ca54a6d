import { Refusal } from '../../../engine/refusal.ts';
import { reasonFor } from '../../../messages/download-failed.ts';
import { t } from '../../../messages/t.ts';

/** Why a deal could not be made, for the player. */
export function failureText(error: unknown): string {
  if (error instanceof Refusal) return t(error.reason);
  return t(reasonFor(error, 'play.failed.solver'));
}
