import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../src/cli/failure.js';
import { run } from './programs.js';

/** @param {string} folder */
function versionIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;
  } catch {
    return null;
  }
}

/**
 * Whether node_modules holds what the lockfile asks for. It goes by versions, because the dates of
 * files change with every checkout and copy.
 * @param {string} root
 */
function hasPackages(root) {
  // npm writes this last, so an install that was cut short lacks it.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(
    ([path, { version, optional }]) => !path || optional || versionIn(join(root, path)) === version,
  );
}

export function needPackages(cwd = '.') {
  if (hasPackages(cwd)) return;
  console.log('Installing the packages in package-lock.json (npm ci)');
  const flags = [
    '--ignore-scripts', // Or `prepare` would start this script again.
    '--include=dev', // NODE_ENV=production would leave the build tools out.
    '--include=optional', // The bundler's native code.
    '--no-audit',
    '--no-fund',
    // An npm that runs this script hands its own flags down: `install --global`, `pack --dry-run`.
    '--no-global',
    '--location=project',
    '--no-dry-run',
  ];
  if (run(['npm', 'ci', ...flags], { cwd, shell: process.platform === 'win32' })) return;
  throw new Failure('Could not install the packages. The message from npm is above.');
}
