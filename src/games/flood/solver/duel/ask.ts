import { connectWorker } from '../../../../platform/worker.ts';
import type { Api } from './duel-worker.ts';
import address from './duel-worker.ts?worker&url';

/** Calls the duel's dealer, a computer or Review's search, in their worker. */
export const ask = connectWorker<Api>(address);
