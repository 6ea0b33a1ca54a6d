// What makes a catalogue unfit to ship.
import { parse, type Select, type Token } from '@messageformat/parser';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from './message-files.ts';

/** Each token of a message, those inside its branches included. */
export const tokensIn = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((branch) => tokensIn(branch.tokens)) : []),
  ]);

/** A message's arguments and its selects' cases, which a translation must keep: `mode`, `mode=solo`. */
function argumentsOf(tokens: Token[]): Set<string> {
  return new Set(
    tokens.flatMap((token) => {
      if (!('arg' in token)) return [];
      const cases = token.type === 'select' ? token.cases.map(({ key }) => key) : [];
      return [
        token.arg,
        ...cases.filter((key) => key !== 'other').map((key) => `${token.arg}=${key}`),
      ];
    }),
  );
}

/** Enough to meet every form that a count in these games can take. */
const COUNTS = [...Array(200).keys()];

/** The forms that a plural lacks. One that never shows its number need not agree with it. */
function missingForms(language: string, { type, cases }: Select): string[] {
  const branches = cases.flatMap(({ tokens }) => tokens);
  if (!branches.some((token) => token.type === 'octothorpe')) return [];
  const rules = new Intl.PluralRules(language, {
    type: type === 'plural' ? 'cardinal' : 'ordinal',
  });
  const keys = cases.map(({ key }) => key);
  const forms = COUNTS.filter((count) => !keys.includes(`=${count}`)).map((n) => rules.select(n));
  return [...new Set(forms)].filter((form) => !keys.includes(form));
}

function messageProblems(language: string, text: string, english: string): string[] {
  const tokens = tokensIn(parse(text));
  const own = argumentsOf(tokens);
  const wanted = argumentsOf(tokensIn(parse(english)));
  const plurals = tokens.filter(
    (token): token is Select => 'cases' in token && token.type !== 'select',
  );
  return [
    ...[...wanted].filter((name) => !own.has(name)).map((name) => `lacks the argument ${name}`),
    ...[...own]
      .filter((name) => !wanted.has(name))
      .map((name) => `has an unknown argument, ${name}`),
    ...plurals
      .flatMap((plural) => missingForms(language, plural))
      .map((form) => `lacks the plural form "${form}"`),
  ];
}

export function catalogueProblems(language: string, catalogue: Catalogue, english: Catalogue) {
  const keys = new Set([...Object.keys(english), ...Object.keys(catalogue)]);
  const problemsOf = (key: string): string[] => {
    const [text, original] = [catalogue[key], english[key]];
    if (text === undefined) return ['is missing'];
    if (original === undefined) return ['is not in English'];
    try {
      return messageProblems(language, text, original);
    } catch (error) {
      return [`cannot be read: ${(error as Error).message}`];
    }
  };
  return [...keys].flatMap((key) =>
    problemsOf(key).map((problem) => `${language}: ${key} ${problem}`),
  );
}

/** Every text in some source that could be a message's key. */
export const quotedWords = (source: string) => new Set(source.match(/(?<=['"])[\w.-]+(?=['"])/g));

/** Code writes each key out in full, so a key that is not in the source is not used. */
export function unusedKeys(english: Catalogue, folder = 'src'): string[] {
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|svelte)$/.test(file) && !file.endsWith('.d.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  const quoted = quotedWords(source);
  return Object.keys(english).filter((key) => !quoted.has(key));
}
