// Every screen but Home and a board, in two downloads. Those two open dialogs from them as well.
import { withWords } from '../../messages/parts.ts';

export const loadEveryday = withWords('screens', () => import('../screens/everyday.ts'));
export const loadRecords = withWords('screens', () => import('../screens/records.ts'));
