// Tells the type checker each message's key and arguments, going by the English catalogue.
import { parse } from '@messageformat/parser';
import { writeFileSync } from 'node:fs';
import { tokensIn } from './message-checks.ts';
import { readCatalogue } from './message-files.ts';

const TYPES = {
  argument: 'string | number',
  function: 'number',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | boolean',
};

export function writeMessageTypes(): void {
  const plain: string[] = [];
  const withValues: string[] = [];
  for (const [key, text] of Object.entries(readCatalogue('en'))) {
    const uses = new Set(
      tokensIn(parse(text)).flatMap((token) =>
        'arg' in token ? `{ ${token.arg}: ${TYPES[token.type]} }` : [],
      ),
    );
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
  writeFileSync('src/messages/keys.d.ts', `${lines.join('\n')}\n`);
}

if (process.argv[1] === import.meta.filename) writeMessageTypes();
