import { Refusal } from '../../engine/refusal.ts';

const MAX_PASTE = 100_000;

/** `#/<game>/deal/` or `#/<game>/daily`, and all that follows up to a character that no link has. */
const LINK = /#\/([a-z]+\/(?:deal\/|daily)(?:[\w/-]|%3\d|%2D)*(?:\?[\w%+=&.*~\P{ASCII}-]*)?)/u;

/**
 * Finds a challenge in pasted text, and returns its path inside this app. The host in front of it is
 * never used.
 */
export function findLink(pasted: string): string {
  if (!pasted.trim()) throw new Refusal('Paste a link first.');
  if (pasted.length > MAX_PASTE) throw new Refusal('That is too much text. Paste only the link.');

  let text = unwrap(
    pasted
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
      .replaceAll('&amp;', '&')
      .replaceAll('%23/', '#/'),
  );
  // A mail or chat service may have wrapped the link in its own, encoding it once or twice.
  for (let layers = 0; layers < 3; layers++) {
    const path = LINK.exec(text)?.[1];
    // Every link ends in a letter or digit of ASCII: what trails it belongs to the sentence.
    if (path) return /^.*[a-z\d]/is.exec(path.split(/\s/)[0]!)![0].replace(/([?&]ms=\d+).*/s, '$1');
    text = text.replace(/%([2-7][\da-f])/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
  throw new Refusal('There is no Fivestop challenge in that text. A link has #/ and /deal/ in it.');
}

/** Joins up a link that was broken across lines, and leaves the lines around it apart. */
function unwrap(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(/^[>\s]+/, '').trimEnd());
  let word = '';
  return lines
    .map((line) => {
      const [first = ''] = line.split(/\s/, 1);
      const joined = continues(word, first, first === line);
      const last = line.split(/\s/).at(-1)!;
      word = joined && first === line ? word.slice(-200) + last : last;
      return joined ? line : `\n${line}`;
    })
    .join('');
}

/** Whether the first word of a line carries on the word that ended the line before. */
function continues(before: string, word: string, aloneOnLine: boolean): boolean {
  if (/[?&]ms=\d+$/.test(before)) return aloneOnLine && /^\d+\W*$/.test(word);
  // Once a deal's digits have begun, only more digits or the query can follow.
  if (/^\d+$|\/deal\/\d+\/([a-z\d]+-)?\d+$/.test(before)) {
    return /^[\d-]*\?\w*(=|$)/.test(word) || (aloneOnLine ? /^[\d-]+\W*$/ : /^[\d-]{5}/).test(word);
  }
  if (/\/daily$/.test(before)) return /^\/\d/.test(word);
  return (
    /[#/%=&]/.test(before) && !/[\s,!)]$|\d\.$/.test(before) && !/\/daily\/[\d-]{10}$/.test(before)
  );
}
