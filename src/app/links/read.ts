// The link format, version 1: `<game>/deal/1/<text>`, and the sender's result as a query.
import type { Scoring } from '../../engine/mode.ts';
import { nameProblem } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import { verdicts } from '../../engine/rules.ts';
import type { Score } from '../../storage/records.ts';

/** Longer than any game's deal. */
const MAX_TEXT = 10_000;

/** The deal's own text, from the parts of its route. */
export function readDealText({ version, text }: { version: string; text: string }): string {
  if (version !== '1') {
    if (/^[1-9]\d{0,3}$/.test(version) && text) throw new Refusal('pages.link.newer', { version });
    throw new Refusal('pages.link.noVersion');
  }
  if (!text) throw new Refusal('pages.link.empty');
  if (text.length > MAX_TEXT) throw new Refusal('pages.link.long');
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal('pages.link.percent');
  }
}

/** The sender's result, or null when the link has none. Keys that are not ours are ignored. */
export function readChallenge(game: Scoring, query: string): Score | null {
  const params = new URLSearchParams(query);
  if (!['from', 'result', 'ms'].some((key) => params.has(key))) return null;

  const broken = (part: string) => new Refusal('pages.link.badResult', { part });
  const number = (key: string) => {
    const digits = params.get(key) ?? '';
    if (!/^\d{1,12}$/.test(digits)) throw broken(key);
    return Number(digits);
  };

  const name = params.get('from')?.trim() ?? '';
  if (name && nameProblem(name)) throw broken('from');
  const verdict = verdicts.find((known) => known === params.get('result'));
  if (!verdict) throw broken('result');
  const facts = [...game.facts, ...(game.extraFacts ?? []).filter((fact) => params.has(fact))];
  return {
    name,
    verdict,
    facts: Object.fromEntries(facts.map((fact) => [fact, number(fact)])),
    assisted: params.get('assisted') === '1',
    activeMs: number('ms'),
  };
}

/** Whether a link's result is this very one, to the millisecond, whatever name it goes under. */
export const isSameScore = (linked: Score, own: Score): boolean =>
  linked.activeMs === own.activeMs &&
  linked.verdict === own.verdict &&
  Object.entries(linked.facts).every(([fact, value]) => own.facts[fact] === value);
