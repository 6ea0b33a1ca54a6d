import type { Scoring } from '../../engine/mode.ts';
import type { Score } from '../../storage/records.ts';

/** The path of a deal, with a result to beat where one is given. */
export function writeLink(game: Scoring & { id: string }, text: string, score?: Score): string {
  const path = `${game.id}/deal/1/${text}`;
  if (!score) return path;
  const query = new URLSearchParams({
    ...(score.name && { from: score.name }),
    result: score.verdict,
    ...(score.assisted && { assisted: '1' }),
    ...Object.fromEntries(game.facts.map((fact) => [fact, String(score.facts[fact])])),
    // A digit comes last, so that a chat app never takes the link's end for punctuation.
    ms: String(score.activeMs),
  });
  // Chat apps read these three as marks for bold, italic and the end of a sentence.
  const escaped = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${path}?${String(query).replace(/[*_.]/g, escaped)}`;
}
