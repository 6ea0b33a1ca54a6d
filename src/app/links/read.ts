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
    throw new Refusal(
      /^[1-9]\d{0,3}$/.test(version) && text
        ? `This link is in format ${version}, from a newer version of Fivestop. Update the app to open it.`
        : 'This link lacks its format version: it should have /deal/1/ before the deal.',
    );
  }
  if (!text) throw new Refusal('This link is cut short: it has no deal in it.');
  if (text.length > MAX_TEXT) throw new Refusal('This link is too long to be a deal.');
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal('This link has a stray % sign in its deal.');
  }
}

/** The sender's result, or null when the link has none. Keys that are not ours are ignored. */
export function readChallenge(game: Scoring, query: string): Score | null {
  const params = new URLSearchParams(query);
  if (!['from', 'result', 'ms'].some((key) => params.has(key))) return null;

  const broken = (part: string) =>
    new Refusal(`The sender’s result could not be read: its ${part} is missing or wrong.`);
  const number = (key: string, part: string) => {
    const digits = params.get(key) ?? '';
    if (!/^\d{1,12}$/.test(digits)) throw broken(part);
    return Number(digits);
  };

  const name = params.get('from')?.trim() ?? '';
  if (name && nameProblem(name)) throw broken('name');
  const verdict = verdicts.find((known) => known === params.get('result'));
  if (!verdict) throw broken('outcome');
  return {
    name,
    verdict,
    facts: Object.fromEntries(game.facts.map((fact) => [fact, number(fact, `“${fact}” figure`)])),
    assisted: params.get('assisted') === '1',
    activeMs: number('ms', 'time'),
  };
}
