import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch.ts';

export const ROOT = join(import.meta.dirname, '../../..');

/** A scratch folder with a copy of src/cli and scripts, and these files. */
export function scratchProject(files: Record<string, string>) {
  const root = scratchFolder({
    'package.json': '{ "type": "module", "version": "3.1.4" }',
    ...files,
  });
  for (const folder of ['src/cli', 'scripts']) {
    cpSync(join(ROOT, folder), join(root, folder), { recursive: true });
  }
  return root;
}
