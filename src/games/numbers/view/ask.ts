import { connectWorker } from '../../../platform/worker.ts';
import type { Cells, Line } from '../cells.ts';
import type { searches } from '../searches.ts';
import { lastWinnable, type Action, type State } from '../state.ts';
import address from '../worker.ts?worker&url';

export const ask = connectWorker<typeof searches>(address);

let latest: { cells: Cells; line: Promise<Line | null> } | undefined;

/** A winning line from this board. Asking again for the same board shares one search. */
export function searchLine(cells: Cells): Promise<Line | null> {
  if (latest?.cells !== cells) {
    latest = { cells, line: ask('hintLine', cells) };
    latest.line.catch(() => (latest = undefined));
  }
  return latest.line;
}

/** The rewind to make: to a later position than any known to be winnable, if one is found. */
export async function searchRewind({ past }: State): Promise<Action> {
  const first = lastWinnable(past) + 1;
  const boards = past.slice(first).map(({ cells }) => cells);
  // Without the worker there is still the position that is already known.
  const found = boards.length > 0 && (await ask('rewindPoint', boards).catch(() => null));
  return found
    ? { type: 'rewind', found: { index: first + found.index, line: found.line } }
    : { type: 'rewind' };
}
