import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../../..');

/** A folder with a copy of src/cli and these files, removed when the test ends. */
export function scratchProject(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'fivestop cli '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(ROOT, 'src/cli'), join(root, 'src/cli'), { recursive: true });
  const all = { 'package.json': '{ "type": "module", "version": "3.1.4" }', ...files };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  return root;
}
