import { answerCalls } from '../../platform/worker.ts';
import { dealDaily } from './daily.ts';
import { dealLevel, hintLine, rewindPoint } from './dealer.ts';

const searches = { dealLevel, dealDaily, hintLine, rewindPoint };
export type Searches = typeof searches;

answerCalls(searches);
