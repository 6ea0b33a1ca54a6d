// The sender's result, as a link's query holds it.
import * as v from 'valibot';
import type { Scoring } from '../../engine/contract/mode.ts';
import { verdicts } from '../../engine/contract/rules.ts';
import { nameProblem } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import { riderSchema, type Sender } from '../../engine/rider.ts';
import { MAX_SEED } from '../../engine/schema.ts';
import type { Score } from '../../storage/records.ts';

/** A result that has not been checked yet. `seed` dealt the sender's try at a station. */
export type Claim = Score & { seed?: number };

/** A link is kept under this many characters, which any chat or mail program passes whole. */
export const MOST_LINK = 2000;

/** Who sent a link. `broken` makes the refusal for a part that cannot be read. */
export function readSender(params: URLSearchParams, broken: (part: string) => Refusal): Sender {
  const name = params.get('from')?.trim() ?? '';
  if (name && nameProblem(name)) throw broken('from');
  const rider = params.get('id');
  if (rider !== null && !v.is(riderSchema, rider)) throw broken('id');
  return { name, ...(rider && { rider }) };
}

/** The sender's result, or null when the link has none. Keys that are not ours are ignored. */
export function readChallenge(game: Scoring, query: string): Claim | null {
  const params = new URLSearchParams(query);
  if (!['from', 'result', 'ms'].some((key) => params.has(key))) return null;

  const broken = (part: string) => new Refusal('link.badResult', { part });
  const number = (key: string) => {
    const digits = params.get(key) ?? '';
    if (!/^\d{1,12}$/.test(digits)) throw broken(key);
    return Number(digits);
  };

  const sender = readSender(params, broken);
  const log = params.get('log');
  if (log !== null && log.length > MOST_LINK) throw new Refusal('link.badLog');
  const verdict = verdicts.find((known) => known === params.get('result'));
  if (!verdict) throw broken('result');
  const facts = [...game.facts, ...(game.extraFacts ?? []).filter((fact) => params.has(fact))];
  return {
    ...sender,
    verdict,
    facts: Object.fromEntries(facts.map((fact) => [fact, number(fact)])),
    assisted: params.get('assisted') === '1',
    activeMs: number('ms'),
    ...(log !== null && { log }),
    ...(params.has('seed') && { seed: number('seed') % (MAX_SEED + 1) }),
  };
}

/** Whether a link's result is this very one, to the millisecond, whatever name it goes under. */
export const isSameScore = (linked: Score, own: Score): boolean =>
  linked.activeMs === own.activeMs &&
  linked.verdict === own.verdict &&
  Object.entries(linked.facts).every(([fact, value]) => own.facts[fact] === value);
