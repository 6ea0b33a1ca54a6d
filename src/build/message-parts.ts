// Sorts messages into downloads, by the code that says them. See `messages/parts.ts`.
import { readFileSync } from 'node:fs';
import { importsOf } from './imports.ts';
import { quotedWords } from './message-checks.ts';

/** By part: the files that are loaded with it. */
function filesOfParts(entry: string): Map<string, Set<string>> {
  const parts = new Map<string, Set<string>>();
  function add(part: string, file: string) {
    const files = parts.get(part) ?? new Set();
    if (files.has(file)) return;
    parts.set(part, files.add(file));
    for (const imported of importsOf(file)) add(imported.part ?? part, imported.file);
  }
  add('core', entry);
  return parts;
}

/** By part: the keys that its code can say. Those of `core` are always loaded, and so in no other. */
export function keysOfParts(keys: string[], entry = 'src/main.ts'): Map<string, string[]> {
  const said = new Map(
    [...filesOfParts(entry)].map(([part, files]) => [
      part,
      quotedWords([...files].map((file) => readFileSync(file, 'utf8')).join('\n')),
    ]),
  );
  const core = said.get('core')!;
  return new Map(
    [...said].map(([part, words]) => [
      part,
      keys.filter((key) => words.has(key) && (words === core || !core.has(key))),
    ]),
  );
}
