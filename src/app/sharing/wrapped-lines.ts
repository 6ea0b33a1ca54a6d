// A mail program breaks a long link across lines. Nothing marks such a break, so each one is judged
// by the word before it and the word after it.

/** Enough of a word to tell where in a link it ends. The limit keeps a huge paste quick. */
const TAIL_LENGTH = 200;

/** Joins up the pieces of a link, and leaves other lines apart. Quote marks (`> `) are dropped. */
export function joinWrappedLines(text: string): string {
  let joined = '';
  let wordBefore = '';
  for (const quoted of text.split(/[\r\n]+/)) {
    const line = quoted.replace(/^[>\s]+/, '').trimEnd();
    const words = line.split(/\s/);
    const alone = words.length === 1;
    const continues = continuesLink(wordBefore, words[0]!, alone);
    joined += continues ? line : `\n${line}`;
    wordBefore = continues && alone ? wordBefore.slice(-TAIL_LENGTH) + line : words.at(-1)!;
  }
  return joined;
}

// Where in a link the word before the break ends.

/** `&ms=90` or `&n=12`: a result's time, or a ride's number, is the last thing in a link. */
const IN_LAST_FIELD = /[?&](ms|n)=\d+$/;
/** `/deal/1/0014`, `/deal/1/swarm-87` or `/line/7`. Of a long deal, the tail is all digits. */
const IN_NUMBER = /(\/deal\/\d+\/([a-z\d]+-)?|\/line\/|^)\d+$/;
const BEFORE_DATE = /\/(daily|ride)$/;
const AFTER_DATE = /\/(daily|ride)\/[\d-]{10}$/;
const AFTER_PUNCTUATION = /([,!)]|\d\.)$/;
/** A link's punctuation, or the middle of a long log. */
const ANYWHERE = /[#/%=&]|\w{100}/;

// What the word after the break is.

/** `4352` or `4352).` */
const ONLY_DIGITS = /^[\d-]+\W*$/;
/** More digits than a sentence would begin with, as "7 moves to beat" does. */
const MANY_DIGITS = /^[\d-]{5}/;
/** `4352?from=` or `?fr` */
const START_OF_QUERY = /^[\d-]*\?\w*(=|$)/;
const START_OF_DATE = /^\/\d/;

/** Whether `after`, a line's first word, carries on a link from `before`, the last line's last. */
function continuesLink(before: string, after: string, aloneOnLine: boolean): boolean {
  if (IN_LAST_FIELD.test(before)) return aloneOnLine && ONLY_DIGITS.test(after);
  if (IN_NUMBER.test(before)) {
    return START_OF_QUERY.test(after) || (aloneOnLine ? ONLY_DIGITS : MANY_DIGITS).test(after);
  }
  if (AFTER_DATE.test(before)) return START_OF_QUERY.test(after);
  if (BEFORE_DATE.test(before)) return START_OF_DATE.test(after);
  return ANYWHERE.test(before) && !AFTER_PUNCTUATION.test(before);
}
