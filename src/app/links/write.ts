import type { Scoring } from '../../engine/mode.ts';
import type { Score } from '../../storage/records.ts';

export const addressOf = (path: string): string =>
  `${location.origin}${location.pathname}#/${path}`;

export function queryOf(values: Record<string, string>): string {
  // Chat apps read these three as marks for bold, italic and the end of a sentence.
  const escaped = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return String(new URLSearchParams(values)).replace(/[*_.]/g, escaped);
}

/** A path with a result to beat. */
export function withScore(game: Scoring, path: string, score: Score): string {
  const facts = [...game.facts, ...(game.extraFacts ?? [])].filter((fact) => fact in score.facts);
  const query = queryOf({
    ...(score.name && { from: score.name }),
    result: score.verdict,
    ...(score.assisted && { assisted: '1' }),
    ...Object.fromEntries(facts.map((fact) => [fact, String(score.facts[fact])])),
    // A digit comes last, so that a chat app never takes the link's end for punctuation.
    ms: String(score.activeMs),
  });
  return `${path}?${query}`;
}
