import { answerCalls } from '../../../platform/worker.ts';
import { dealPuzzle } from '../puzzles/express/deal.ts';
import { puzzleOf } from '../puzzles/express/key-moment.ts';
import { secondLook } from '../puzzles/express/second-look.ts';
import { stop } from '../puzzles/stop.ts';
import { findBetter, findHint } from './advice.ts';
import { deal, dealOf } from './dealer.ts';

const api = { deal, dealOf, stop, dealPuzzle, puzzleOf, secondLook, findHint, findBetter };
export type Api = typeof api;

answerCalls(api);
