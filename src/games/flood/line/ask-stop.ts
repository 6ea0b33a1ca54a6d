import { connectWorker } from '../../../platform/worker.ts';
import type { Api } from './stop-worker.ts';
import address from './stop-worker.ts?worker&url';

/** A worker of its own keeps the generator out of the one that every board loads. */
const ask = connectWorker<Api>(address);

export default (weekday: number, seed: number) => ask('stop', weekday, seed);
