import { connectWorker } from '../../../platform/worker.ts';
import address from './stop-worker.ts?worker&url';
import type { stop } from './stop.ts';

const ask = connectWorker<{ stop: typeof stop }>(address);

export default (weekday: number, seed: number) => ask('stop', weekday, seed);
