import { cp, readdir, stat } from 'node:fs/promises';
import { Failure } from './failure.js';

/** @param {string} folder */
async function refuseIfTaken(folder) {
  const found = await stat(folder).catch(() => null);
  if (!found) return;
  const advice = 'Name a new or empty folder.';
  if (!found.isDirectory()) throw new Failure(`"${folder}" is a file. ${advice}`);
  if ((await readdir(folder)).length) throw new Failure(`"${folder}" is not empty. ${advice}`);
}

/** @type {Record<string, string>} */
const CAUSES = {
  EACCES: 'you are not allowed to write there',
  EPERM: 'you are not allowed to write there',
  EROFS: 'that disk is read-only',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of that path is a file',
  ERR_FS_CP_EINVAL: 'it is inside the build that would be copied',
};

/**
 * Copies the built app in `site` to a new or empty folder.
 * @param {string} site
 * @param {string} folder
 */
export async function exportSite(site, folder) {
  try {
    await refuseIfTaken(folder);
    await cp(site, folder, { recursive: true, dereference: true, force: false });
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!code) throw error;
    throw new Failure(`Could not write to "${folder}": ${CAUSES[code] ?? message}.`);
  }
}
