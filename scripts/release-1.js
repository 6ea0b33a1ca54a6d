// Release 1, built from the git history, for the tests that upgrade from it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../src/cli/failure.js';
import { build } from './build.js';
import { needPackages } from './packages.js';
import { run } from './programs.js';

const COMMIT = '4e1a0c71e0d382e26248dd82fab8217a4293afdf';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'fivestop');

/** The built site. It is kept outside the checkout, since it never changes. */
export const RELEASE_1 = join(CACHE, `site-${COMMIT}`);

/** A shallow clone lacks the commit, but can ask for it. */
function needCommit() {
  if (run(['git', 'cat-file', '-e', COMMIT], { stdio: 'ignore' })) return;
  console.log('Fetching release 1, which this clone lacks');
  if (run(['git', 'fetch', '--quiet', 'origin', COMMIT])) return;
  throw new Failure(`This needs a git clone whose history has release 1, commit ${COMMIT}.`);
}

/**
 * Writes release 1's source to a folder.
 * @param {string} folder
 */
export function unpackRelease1(folder) {
  needCommit();
  mkdirSync(folder, { recursive: true });
  const archive = spawnSync('git', ['archive', COMMIT], { maxBuffer: Infinity });
  if (!archive.status && run(['tar', '-x'], { cwd: folder, input: archive.stdout, stdio: 'pipe' }))
    return;
  throw new Failure(`Could not unpack release 1 into ${folder} with git and tar.`);
}

export function needRelease1() {
  if (existsSync(RELEASE_1)) return;
  console.log(`Building release 1 into ${RELEASE_1}`);
  mkdirSync(CACHE, { recursive: true });
  const source = mkdtempSync(join(CACHE, 'source-'));
  try {
    unpackRelease1(source);
    needPackages(source);
    build(source);
    renameSync(join(source, 'dist'), RELEASE_1);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}
