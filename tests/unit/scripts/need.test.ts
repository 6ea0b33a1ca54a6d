import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needNode } from '../../../scripts/node.js';
import { runProgram } from '../../support/command.ts';
import { ROOT, scratchProject } from '../cli/scratch.ts';

/** A stand-in for a program, which prints how it was called. */
const program = (name, then = '') => ({ [`bin/${name}`]: `#!/bin/sh\necho "${name} $*"\n${then}` });

const LOCKED = {
  'package-lock.json': JSON.stringify({
    packages: {
      '': { version: '3.1.4' },
      'node_modules/vite': { version: '2.0.0' },
      'node_modules/for-another-system': { version: '1.0.0', optional: true },
    },
  }),
};
const VITE = { 'node_modules/vite/package.json': '{ "version": "2.0.0" }' };
const FINISHED = { 'node_modules/.package-lock.json': '{}' };
const INSTALLED = { ...VITE, ...FINISHED };

/** Runs need.js in a project of these files, with only its stand-ins on PATH. */
function need(names: string[], files, env = {}) {
  const cwd = scratchProject({ ...LOCKED, ...files });
  const options = { cwd, env: { PATH: join(cwd, 'bin'), ...env } };
  return runProgram([process.execPath, 'scripts/need.js', ...names], options);
}

const silence = { status: 0, stdout: '', stderr: '' };

describe('Node', () => {
  test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('%s will do', (version) => {
    expect(() => needNode(version)).not.toThrow();
  });

  test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('%s is refused by name', (version) => {
    expect(() => needNode(version)).toThrow(`this is ${version}`);
  });

  test('has the same range in package.json as in Vite', () => {
    const rangeOf = (folder) =>
      JSON.parse(readFileSync(join(ROOT, folder, 'package.json'))).engines;
    expect(rangeOf('.')).toEqual(rangeOf('node_modules/vite'));
  });
});

describe('packages', () => {
  test('are left alone when they match the lockfile', async () => {
    expect(await need([], { ...INSTALLED, ...program('npm') })).toEqual(silence);
  });

  test.each([
    ['there are none', {}],
    ['an install was cut short', VITE],
    ['one is missing', FINISHED],
    ['one is older', { ...FINISHED, 'node_modules/vite/package.json': '{ "version": "1.0.0" }' }],
  ])('are installed, with a word, when %s', async (_, files) => {
    const { stdout } = await need([], { ...files, ...program('npm') });
    expect(stdout).toMatch(/^Installing .*\nnpm ci --ignore-scripts --include=dev /);
  });

  test('that fail to install stop the script', async () => {
    const { status, stderr } = await need(['build'], program('npm', 'exit 1'));
    expect(status).toBe(1);
    expect(stderr).toContain('Could not install the packages');
  });

  test('are locked by version and hash, and to no registry', () => {
    expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
  });
});

describe('the build', () => {
  const vite = (script) => ({ ...INSTALLED, 'node_modules/vite/bin/vite.js': script });

  test('is for production, whatever NODE_ENV says', async () => {
    const files = vite('console.log(process.env.NODE_ENV)');
    expect((await need(['build'], files, { NODE_ENV: 'test' })).stdout).toBe('production\n');
  });

  test('stops the script when it fails', async () => {
    expect((await need(['build'], vite('process.exit(1)'))).status).toBe(1);
  });
});

describe('browsers', () => {
  const playwright = (
    browser = 'absent',
    install = 'console.log(process.argv.slice(2).join(" "))',
  ) => ({
    ...INSTALLED,
    'node_modules/@playwright/test/index.js': `exports.chromium = { executablePath: () => '${browser}' };`,
    'node_modules/playwright/cli.js': install,
  });
  const apt = (...known) => ({
    ...program('apt-get'),
    ...program('apt-cache', known.map((name) => `echo "Package: ${name}"`).join('\n')),
    ...program('env'),
    ...program('sudo'),
  });

  test('the headless shell comes with it, where apt has that too', async () => {
    const files = { ...playwright(), ...apt('chromium', 'chromium-headless-shell') };
    const { stdout } = await need(['chromium'], files);
    expect(stdout).toMatch(/ install -y chromium chromium-headless-shell\n$/);
  });

  test.each([
    ['on PATH', { ...playwright(), ...program('google-chrome') }, {}],
    ['named by CHROMIUM_PATH', { ...playwright(), mine: '' }, { CHROMIUM_PATH: 'mine' }],
    ['that Playwright installed', { ...playwright('its-own'), 'its-own': '' }, {}],
  ])('a Chromium %s is enough', async (_, files, env) => {
    expect(await need(['chromium'], { ...files, ...apt('chromium') }, env)).toEqual(silence);
  });

  test('a CHROMIUM_PATH that names nothing is refused, not passed over', async () => {
    const files = { ...playwright(), ...program('chromium') };
    const { status, stderr } = await need(['chromium'], files, { CHROMIUM_PATH: 'typo' });
    expect(status).toBe(1);
    expect(stderr).toContain('CHROMIUM_PATH names "typo"');
  });

  test('Chromium comes from apt where apt has it', async () => {
    const { stdout } = await need(['chromium'], { ...playwright(), ...apt('chromium') });
    expect(stdout).toMatch(/Installing with apt: chromium\n.* update\n.* install -y chromium\n$/);
  });

  test.each([
    ['there is no apt', {}],
    ['apt lacks it', apt()],
  ])('Chromium comes from Playwright where %s', async (_, files) => {
    const { stdout } = await need(['chromium'], { ...playwright(), ...files });
    expect(stdout).toMatch(/Installing Playwright's Chromium\ninstall chromium\n$/);
  });

  test('with no way to install Chromium, the setting is explained', async () => {
    const { status, stderr } = await need(['chromium'], playwright('absent', 'process.exit(1)'));
    expect(status).toBe(1);
    expect(stderr).toContain('set CHROMIUM_PATH');
  });

  test('of the other engines, only what is missing is installed, or else named', async () => {
    const some = {
      ...INSTALLED,
      ...program('firefox'),
      ...program('xauth'),
      ...program('xvfb-run'),
    };
    const { stdout } = await need(['engines'], {
      ...some,
      ...apt('webkit2gtk-driver', 'dbus-x11'),
    });
    expect(stdout).toMatch(/install -y webkit2gtk-driver dbus-x11\n$/);
    expect((await need(['engines'], some)).stderr).toMatch(/: webkit2gtk-driver dbus-x11\n$/);
  });
});
