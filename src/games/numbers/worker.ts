import { answerCalls } from '../../platform/worker.ts';
import { searches } from './searches.ts';

answerCalls(searches);
