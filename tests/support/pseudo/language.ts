// English with an accent on every letter, and 40% longer. Plain letters on a page then give away
// text that did not come from the catalogue.
import { parse } from '@messageformat/parser';
import { english } from '../messages.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';
const LONGER = 1.4;

function stretched(text: string): string {
  let result = '';
  for (const [at, character] of [...text].entries()) {
    const letter = ACCENTED[PLAIN.indexOf(character)];
    do result += letter ?? character;
    while (letter && result.length < LONGER * (at + 1));
  }
  return result;
}

const wordsIn = (tokens) =>
  tokens.flatMap((token) => {
    if (token.type === 'content') return token;
    return token.cases?.flatMap((branch) => wordsIn(branch.tokens)) ?? [];
  });

/** Changes a message's words, and leaves its arguments and keywords. */
export function pseudoOf(message: string): string {
  return wordsIn(parse(message)).reduceRight(
    (text, { ctx }) =>
      text.slice(0, ctx.offset) + stretched(ctx.text) + text.slice(ctx.offset + ctx.text.length),
    message,
  );
}

export const pseudo = Object.fromEntries(
  Object.entries(english).map(([key, message]) => [key, pseudoOf(message)]),
);
