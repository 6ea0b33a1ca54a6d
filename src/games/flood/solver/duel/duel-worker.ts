// A worker of its own, so that a Solo board does not download it.
import { answerCalls } from '../../../../platform/worker.ts';
import { chooseColour } from './computer.ts';
import { fairRecipe } from './dealer.ts';
import { findTurningPoint } from './review.ts';

const api = { fairRecipe, chooseColour, findTurningPoint };
export type Api = typeof api;

answerCalls(api);
