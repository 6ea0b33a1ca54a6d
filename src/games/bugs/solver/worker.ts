import { answerCalls } from '../../../platform/worker.ts';
import { dealPuzzle } from '../puzzles/express.ts';

const solver = { dealPuzzle };
export type Solver = typeof solver;

answerCalls(solver);
