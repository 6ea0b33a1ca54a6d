import { answerCalls } from '../../../platform/worker.ts';
import { dealPuzzle } from '../puzzles/express.ts';

const api = { dealPuzzle };
export type Api = typeof api;

answerCalls(api);
