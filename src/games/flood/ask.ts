import { connectWorker } from '../../platform/worker.ts';
import type { Api } from './worker.ts';

/** Calls the dealer or the solver in the game's worker. */
export const ask = connectWorker<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
