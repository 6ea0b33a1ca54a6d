import { connectWorker } from '../../../platform/worker.ts';
import type { Api } from './worker.ts';
import address from './worker.ts?worker&url';

/** Calls Express's generator in the game's worker. */
export const ask = connectWorker<Api>(address);
