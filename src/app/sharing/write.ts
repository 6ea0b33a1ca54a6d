import type { Scoring } from '../../engine/contract/mode.ts';
import { charactersOf } from '../../engine/names.ts';
import { MOST_LINK, type Claim } from './read.ts';

/** What a QR code of version 20 holds. A larger one is too fine to read from a phone's screen. */
export const MOST_IN_CODE = 858;

export const addressOf = (path: string): string =>
  `${location.origin}${location.pathname}#/${path}`;

export function queryOf(values: Record<string, string>): string {
  // Chat apps read these three as marks for bold, italic and the end of a sentence.
  const escaped = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return String(new URLSearchParams(values)).replace(/[*_.]/g, escaped);
}

/** A path with a result to beat. */
export function withScore(game: Scoring, path: string, score: Claim): string {
  const facts = [...game.facts, ...(game.extraFacts ?? [])].filter((fact) => fact in score.facts);
  const query = queryOf({
    ...(score.name && { from: score.name }),
    ...(score.rider && { id: score.rider }),
    result: score.verdict,
    ...(score.assisted && { assisted: '1' }),
    ...Object.fromEntries(facts.map((fact) => [fact, String(score.facts[fact])])),
    ...(score.log !== undefined && score.seed !== undefined && { seed: String(score.seed) }),
    ...(score.log !== undefined && { log: score.log }),
    // A digit comes last, so that a chat app never takes the link's end for punctuation.
    ms: String(score.activeMs),
  });
  return `${path}?${query}`;
}

/** The address of a result, with its moves if it stays within `most` characters with them. */
export function addressOfScore(game: Scoring, path: string, claim: Claim, most = MOST_LINK) {
  const whole = addressOf(withScore(game, path, claim));
  if (whole.length <= most) return whole;
  const reported = { ...claim };
  delete reported.log;
  return addressOf(withScore(game, path, reported));
}

/** A name in some scripts takes nine characters a letter in a link, so it may have to be cut. */
export function nameThatFits(name: string, fits: (name: string) => boolean): string {
  const letters = charactersOf(name);
  const cut = () => letters.join('').trim();
  while (letters.length && !fits(cut())) letters.pop();
  return cut();
}
