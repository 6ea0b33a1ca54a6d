import { answerCalls } from '../../../platform/worker.ts';
import { stop } from './stop.ts';

answerCalls({ stop });
