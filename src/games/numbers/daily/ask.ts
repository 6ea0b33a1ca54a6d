import { connectWorker } from '../../../platform/worker.ts';
import type { dailySolution } from './search.ts';
import address from './worker.ts?worker&url';

export const askDaily = connectWorker<{ dailySolution: typeof dailySolution }>(address);
