import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Failure } from '../src/cli/failure.js';

/**
 * The path of the first of these programs that is on PATH, else null.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync) ?? null;
}

/**
 * The program that an environment variable names, or null when it is not set.
 * @param {string} variable
 */
export function programFromSetting(variable) {
  const setting = process.env[variable];
  if (!setting) return null;
  const path = findProgram(setting) ?? setting;
  if (!existsSync(path)) throw new Failure(`${variable} names "${setting}", which does not exist.`);
  return path;
}

/**
 * Runs a program in this terminal, and tells whether it succeeded.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export const run = ([program = '', ...args], options) =>
  spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;

/**
 * Installs Debian packages, if this system has them all and lets us in without a password.
 * @param {string[]} names
 */
export function installWithApt(...names) {
  if (!findProgram('apt-get')) return false;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  if (sudo.length && !run([...sudo, 'true'], { stdio: 'ignore' })) return false;
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];

  console.log(`Installing with apt: ${names.join(', ')}`);
  run([...apt, 'update']); // One broken source fails this, yet the others may have what we need.
  // Ubuntu knows its browsers' names only as aliases for snaps, which the tests cannot drive.
  const known = spawnSync('apt-cache', ['show', ...names], { encoding: 'utf8' }).stdout ?? '';
  if (!names.every((name) => known.includes(`Package: ${name}\n`))) return false;
  return run([...apt, '-o', 'DPkg::Lock::Timeout=300', 'install', '-y', ...names]);
}
