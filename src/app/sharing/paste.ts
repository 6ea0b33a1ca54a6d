// Finds a challenge link in whatever a player pastes: a whole message, a quoted email, a redirect.
import { Refusal } from '../../engine/refusal.ts';
import { joinWrappedLines } from './wrapped-lines.ts';

const MAX_LENGTH = 100_000;

/** A mail or chat service may put the link inside one of its own, and another service likewise. */
const MAX_ENCODINGS = 2;

/** Soft hyphens and zero-width spaces, which apps add so that a long link can wrap. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** How each kind of link begins, as in `flood/deal/`, `flood/daily`, `flood/line/7` or `ride`. */
const START = /(?:[a-z]+\/(?:deal\/|duel\/|daily|line\/\d)|ride\b)/;

/** The rest of the path. An app may have percent-encoded a digit or a dash. */
const PATH = /(?:[\w/-]|%3\d|%2D)*/;

/** The sender's result. Browsers decode the name in it, so it can hold letters of any script. */
const QUERY = /\?(?:[\w%+=&.*~-]|[^\s\p{ASCII}])*/u;

const LINK = new RegExp(`#/(${START.source}${PATH.source}(?:${QUERY.source})?)`, 'u');

/** The path inside this app of the first challenge in a text. The host in front of it is ignored. */
export function findLink(pasted: string): string {
  if (!pasted.trim()) throw new Refusal('paste.empty');
  if (pasted.length > MAX_LENGTH) throw new Refusal('paste.tooLong');

  let text = joinWrappedLines(undoEscapes(pasted));
  for (let decoded = 0; decoded <= MAX_ENCODINGS; decoded++) {
    const path = LINK.exec(text)?.[1];
    if (path) return trimEnd(path);
    text = decodeAscii(text);
  }
  throw new Refusal('paste.noLink');
}

/** Where only the `#` was encoded, nothing else may be decoded: a name can hold an encoded `&`. */
const undoEscapes = (text: string) =>
  text.replace(INVISIBLE, '').replaceAll('&amp;', '&').replaceAll('%23/', '#/');

/** Undoes one percent-encoding. Unlike `decodeURIComponent`, it allows for a "100%" nearby. */
const decodeAscii = (text: string) =>
  text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/**
 * Drops what belongs to the text around the link. A link with a result ends with its `ms`, a ride's
 * or a duel's with its `n`, and any other with an ASCII letter or digit.
 */
function trimEnd(path: string): string {
  const [link = path] = /^.*?[?&](ms|n)=\d+/.exec(path) ?? /^.*[a-z\d]/i.exec(path) ?? [];
  return link;
}
