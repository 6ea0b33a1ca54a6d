import { answerCalls } from '../../platform/worker.ts';
import { findBetter, findHint } from './advice.ts';
import { deal, dealOf } from './dealer.ts';

const api = { deal, dealOf, findHint, findBetter };
export type Api = typeof api;

answerCalls(api);
