/** The board's questions to the worker. */
import { connectWorker } from '../../../platform/worker.ts';
import { isBounded, keyOf, puzzleOf, type Puzzle } from '../model/puzzle.ts';
import { lastWinnable, type Action, type State } from '../model/state.ts';
import type { Finding } from './exact.ts';
import { findLatest, type Found } from './latest.ts';
import type { Calls } from './worker.ts';
import address from './worker.ts?worker&url';

export const ask = connectWorker<Calls>(address);

/** A second running copy of the worker, so that dealing ahead never holds up a hint. */
export const askAhead = connectWorker<Calls>(address);

/** Enough for every position that Rewind may ask about. */
const REMEMBERED = 500;
const findings = new Map<string, Promise<Finding>>();

/** Whether a position can be won. Asking the same again shares the first search. */
export function search(effort: 'quick' | 'thorough', puzzle: Puzzle): Promise<Finding> {
  const key = `${effort} ${puzzle.diagonals} ${keyOf(puzzle)}`;
  if (!findings.has(key)) {
    if (findings.size === REMEMBERED) findings.delete(findings.keys().next().value!);
    const finding = ask(effort, puzzleOf(puzzle));
    finding.catch(() => findings.delete(key));
    findings.set(key, finding);
  }
  return findings.get(key)!;
}

/** A winnable position in the past that is later than any known to be, if one is found. */
export async function searchPast({ past }: State): Promise<Found | undefined> {
  const first = lastWinnable(past) + 1;
  const found = await findLatest(past.slice(first), (position) => search('quick', position));
  return found ? { ...found, index: first + found.index } : undefined;
}

/** The hint to give. In a bounded puzzle that is lost, it says how far to go back. */
export async function searchHint(state: State): Promise<Action> {
  const finding = await search('thorough', state.position);
  if (typeof finding !== 'string') return { type: 'hint', line: finding };
  const found = isBounded(state.position) && (await searchPast(state));
  return found ? { type: 'hint', found } : { type: 'hint' };
}
