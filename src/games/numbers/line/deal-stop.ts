import { connectWorker } from '../../../platform/worker.ts';
import address from '../worker.ts?worker&url';
import type { stop } from './stop.ts';

// A second copy of the board's worker, so that dealing ahead never holds up a hint.
const ask = connectWorker<{ stop: typeof stop }>(address);

export default (weekday: number, seed: number) => ask('stop', weekday, seed);
