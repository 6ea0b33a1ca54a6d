/** The daily has a worker to itself, since its board waits for this download. */
import { answerCalls } from '../../../platform/worker.ts';
import { dailySolution } from './search.ts';

answerCalls({ dailySolution });
