import { connectWorker } from '../../../platform/worker.ts';
import type { Api } from './worker.ts';
import address from './worker.ts?worker&url';

export const ask = connectWorker<Api>(address);
