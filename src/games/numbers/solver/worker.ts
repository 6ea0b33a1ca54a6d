import { answerCalls } from '../../../platform/worker.ts';
import { expressPuzzle, linkedDeal } from '../puzzles/express.ts';
import { secondLook } from '../puzzles/second-look.ts';
import { stop } from '../puzzles/stop.ts';
import { searches } from './searches.ts';

const calls = { ...searches, stop, expressPuzzle, linkedDeal, secondLook };

export type Calls = typeof calls;

answerCalls(calls);
