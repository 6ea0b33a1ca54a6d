// Builds a changed copy of the project, and leaves the project itself as it is.
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const PROJECT = join(import.meta.dirname, '../..');
const LEFT_OUT = ['.git', 'dist', 'docs', 'node_modules', 'test-results'];

/** A changed copy may weigh more than the app is allowed to. */
const CONFIG = `import config from './vite.config.ts';
export default { ...config, plugins: config.plugins.filter(({ name }) => name !== 'fivestop:budgets') };`;

/** In `file`, replaces `from` with `to`. */
export type Patch = [file: string, from: string | RegExp, to: string];

export async function buildCopy(patches: Patch[]) {
  const folder = await mkdtemp(join(tmpdir(), 'fivestop-copy-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    for (const name of await readdir(PROJECT)) {
      if (LEFT_OUT.includes(name)) continue;
      await cp(join(PROJECT, name), join(folder, name), { recursive: true });
    }
    await symlink(join(PROJECT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    for (const patch of patches) await apply(folder, patch);
    await writeFile(join(folder, 'copy.config.ts'), CONFIG);
    const build = ['node_modules/vite/bin/vite.js', 'build', '--config', 'copy.config.ts'];
    await promisify(execFile)(process.execPath, build, { cwd: folder });
  } catch (error) {
    await remove();
    throw error;
  }
  return { folder, dist: join(folder, 'dist'), remove };
}

async function apply(folder: string, [file, from, to]: Patch) {
  const before = await readFile(join(folder, file), 'utf8');
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${file} no longer holds ${from}`);
  await writeFile(join(folder, file), after);
}
