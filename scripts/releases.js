// Earlier releases, built from the git history, to upgrade from and to measure against.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../src/cli/failure.js';
import { build } from './build.js';
import { needPackages } from './packages.js';
import { run } from './programs.js';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'fivestop');

/** @typedef {{ number: number, commit: string, site: string }} Release */

/**
 * Oldest first. A built `site` is kept outside the checkout, since it never changes.
 * @type {Release[]}
 */
export const releases = [
  '4e1a0c71e0d382e26248dd82fab8217a4293afdf',
  'fabf03dccaa20e726aca254678ea3d5de5a2464c',
].map((commit, index) => ({ number: index + 1, commit, site: join(CACHE, `site-${commit}`) }));

/**
 * A shallow clone lacks the commit, but can ask for it.
 * @param {Release} release
 */
function needCommit({ number, commit }) {
  if (run(['git', 'cat-file', '-e', commit], { stdio: 'ignore' })) return;
  console.log(`Fetching release ${number}, which this clone lacks`);
  if (run(['git', 'fetch', '--quiet', 'origin', commit])) return;
  throw new Failure(
    `This needs a git clone whose history has release ${number}, commit ${commit}.`,
  );
}

/**
 * Writes a release's source to a folder.
 * @param {Release} release
 * @param {string} folder
 */
export function unpackRelease(release, folder) {
  needCommit(release);
  mkdirSync(folder, { recursive: true });
  const archive = spawnSync('git', ['archive', release.commit], { maxBuffer: Infinity });
  if (!archive.status && run(['tar', '-x'], { cwd: folder, input: archive.stdout, stdio: 'pipe' }))
    return;
  throw new Failure(`Could not unpack release ${release.number} into ${folder} with git and tar.`);
}

/** @param {Release} release */
export function needRelease(release) {
  if (existsSync(release.site)) return;
  console.log(`Building release ${release.number} into ${release.site}`);
  mkdirSync(CACHE, { recursive: true });
  const source = mkdtempSync(join(CACHE, 'source-'));
  try {
    unpackRelease(release, source);
    needPackages(source);
    build(source);
    renameSync(join(source, 'dist'), release.site);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
}
