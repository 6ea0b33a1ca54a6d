import { Refusal } from '../../engine/refusal.ts';
import { loadMessages } from '../../messages/load.ts';
import { t } from '../../messages/t.ts';

/** A refusal's words come on demand. Where they cannot be fetched, that is the failure to report. */
export const withWords = async (error: unknown): Promise<unknown> =>
  error instanceof Refusal
    ? loadMessages('pages').then(
        () => error,
        (failure: unknown) => failure,
      )
    : error;

/** Why a deal could not be made, for the player. */
export const failureText = (error: unknown): string =>
  t(error instanceof Refusal ? error.reason : 'play.failed.solver');
