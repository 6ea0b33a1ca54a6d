// `npm run test:package` takes each way of getting Fivestop for real, outside the checkout.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createChecks } from '../support/checks.ts';
import { ADDRESS, runProgram, startProgram } from '../support/command.ts';

const ROOT = join(import.meta.dirname, '../..');
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'fivestop package '));

// As in a new terminal: `npm run` has put this checkout's tools on PATH and its settings around us.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith('npm_'))),
  PATH: process.env.PATH.replaceAll(/[^:]*node_modules[^:]*:/g, ''),
  npm_config_prefer_offline: 'true',
};

async function run(cwd: string, ...command: string[]) {
  const { status, stdout, stderr } = await runProgram(command, { cwd, env });
  assert.equal(status, 0, `${command.join(' ')}\n${stdout}${stderr}`);
  return stdout.trim();
}

function folder(name: string) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** A repository of the files as they are now, committed or not. */
async function snapshot() {
  const repository = folder('repository');
  const files = await run(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Test');
  return repository;
}

async function clone(name: string) {
  await run(scratch, 'git', 'clone', repository, name);
  return join(scratch, name);
}

async function expectToServe(command: string[], options) {
  const server = startProgram([...command, '--port', '0'], options);
  try {
    const address = await server.prints(ADDRESS);
    const page = await (await fetch(address)).text();
    const script = page.match(/assets\/[\w-]+\.js/)?.[0];
    assert.ok(script, 'The page names no script.');
    for (const file of [script, 'sw.js', 'manifest.webmanifest', 'icons/icon-512.png']) {
      assert.equal((await fetch(address + file)).status, 200, file);
    }
  } finally {
    await server.stop();
  }
}

async function expectToWork(fivestop: string, cwd: string) {
  assert.equal(await run(cwd, fivestop, '--version'), version);
  await run(cwd, fivestop, 'export', 'site');
  for (const file of ['index.html', '404.html', 'sw.js']) {
    assert.ok(existsSync(join(cwd, 'site', file)), `The export lacks ${file}.`);
  }
  await expectToServe([fivestop], { cwd, env });
}

async function installInProject(name: string, source: string) {
  const project = folder(name);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', source);
  await expectToWork(join(project, 'node_modules/.bin/fivestop'), project);
}

async function installGlobally(name: string, source: string) {
  const prefix = folder(name);
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, source);
  await expectToWork(join(prefix, 'bin/fivestop'), prefix);
}

const { check, finish } = createChecks();
const repository = await snapshot();
const gitUrl = `git+${pathToFileURL(repository)}`;
const tarball = join(scratch, `fivestop-${version}.tgz`);

await check('npm start serves a fresh clone, even under NODE_ENV=production', async () => {
  const cwd = await clone('started');
  await expectToServe(['npm', 'start', '--'], { cwd, env: { ...env, NODE_ENV: 'production' } });
  assert.equal(await run(cwd, 'git', 'status', '--porcelain'), '');
});
await check('npm pack builds a fresh clone, and prints only the name of the tarball', async () => {
  const cwd = await clone('packed');
  const printed = await run(cwd, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  assert.equal(join(scratch, printed), tarball);
  rmSync(cwd, { recursive: true }); // So that nothing installed can lean on it.
});
await check('the tarball installs in a project', () => installInProject('tarball', tarball));
await check('the tarball installs globally', () => installGlobally('tarball-global', tarball));
await check('a git URL installs in a project', () => installInProject('git', gitUrl));
await check('a git URL installs globally', () => installGlobally('git-global', gitUrl));

rmSync(scratch, { recursive: true });
finish();
