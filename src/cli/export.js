import { cp, lstat, readdir, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { Failure } from './failure.js';

/** @param {string} folder */
async function refuseIfTaken(folder) {
  if (!(await lstat(folder).catch(() => null))) return;
  const advice = 'Name a new or empty folder.';
  const found = await stat(folder).catch(() => null);
  if (!found) throw new Failure(`"${folder}" is a link that leads nowhere. ${advice}`);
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
  ENOENT: 'part of that path leads nowhere',
  ELOOP: 'the links in that path go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  EINVAL: 'that disk does not allow such a name',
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
    const { code, errno = 0 } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!code) throw error;
    const [, description = 'it cannot be made a folder'] = getSystemErrorMap().get(errno) ?? [];
    throw new Failure(`Could not write to "${folder}": ${CAUSES[code] ?? description}.`);
  }
}
