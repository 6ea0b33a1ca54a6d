// Tells the type checker each message's key and arguments, going by the English catalogue.
import { parse, type Token } from '@messageformat/parser';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MESSAGES, readCatalogue } from './message-files.ts';

const TYPES = {
  argument: 'string | number',
  function: 'number',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | boolean',
};

/** Each use of an argument, as its name and the type that it needs there. */
function usesIn(tokens: Token[]): [string, string][] {
  return tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    const inside = 'cases' in token ? token.cases.flatMap((branch) => usesIn(branch.tokens)) : [];
    return [[token.arg, TYPES[token.type]], ...inside];
  });
}

export function writeMessageTypes(): void {
  const plain: string[] = [];
  const withValues: string[] = [];
  for (const [key, text] of Object.entries(readCatalogue('en'))) {
    const uses = new Set(usesIn(parse(text)).map(([name, type]) => `{ ${name}: ${type} }`));
    if (uses.size) withValues.push(`  '${key}': ${[...uses].join(' & ')};`);
    else plain.push(`  | '${key}'`);
  }
  const lines = [
    '// Written by build/message-types.ts.',
    '/** The messages that take no values. */',
    'export type MessageKey =',
    ...plain,
    'export interface MessageValues {',
    ...withValues,
    '}',
  ];
  writeFileSync(join(MESSAGES, 'keys.d.ts'), `${lines.join('\n')}\n`);
}

if (process.argv[1] === import.meta.filename) writeMessageTypes();
