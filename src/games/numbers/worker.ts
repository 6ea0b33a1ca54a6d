import { answerCalls } from '../../platform/worker.ts';
import { stop } from './line/stop.ts';
import { searches } from './searches.ts';

answerCalls({ ...searches, stop });
