// Keeps a value in a message, such as a player's name, from affecting the words around it.

/** The right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** In Arabic, it is the letters of any other script that run the other way. */
const NOT_ARABIC = /[^\P{L}\p{scx=Arab}]/u;
let runsOtherWay = RIGHT_TO_LEFT;

export function setDirection(dir: string): void {
  runsOtherWay = dir === 'rtl' ? NOT_ARABIC : RIGHT_TO_LEFT;
}

/** A control that sets a direction, or an accent that would sit on the letter before the value. */
const REACHES_OUT = /\p{Bidi_Control}|^\p{M}/u;
/** These end a line or a paragraph, and every isolate with it. NUL does not, and can mark a place. */
const BREAKS = /(?!\0)[\p{Cc}\p{Zl}\p{Zp}]/gu;
/** More marks on one letter than any script has. They would pile up over the line above. */
const PILES = /(\p{M}{5})\p{M}+/gu;
/** A value such as `won`, by which a message picks its wording. It must reach the message as it is. */
const CODE = /^[a-z][a-zA-Z]*$/;

const [START, END] = ['\u2068', '\u2069'];

/** Wraps text in an isolate that it cannot end. Its own stay, since it may be a message itself. */
function wrapped(text: string): string {
  let open = 0;
  const balanced = text.replace(/[\u202a-\u202e]/g, '').replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === END && !open) return '';
    open += mark === END ? -1 : 1;
    return mark;
  });
  return START + balanced + END.repeat(open + 1);
}

export function isolated(value: unknown): unknown {
  if (typeof value !== 'string' || CODE.test(value)) return value;
  const text = value.replace(BREAKS, ' ').replace(PILES, '$1');
  return runsOtherWay.test(text) || REACHES_OUT.test(text) ? wrapped(text) : text;
}
