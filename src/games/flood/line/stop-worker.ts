import { answerCalls } from '../../../platform/worker.ts';
import { stop } from './stop.ts';

const api = { stop };
export type Api = typeof api;

answerCalls(api);
