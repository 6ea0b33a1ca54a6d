import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readCommand } from '../../../src/cli/arguments.js';
import { describeAddresses, explainListenError } from '../../../src/cli/serve.js';
import { ADDRESS, runProgram, startProgram } from '../../support/command.ts';
import { ROOT, scratchProject } from './scratch.ts';

const BUILD = {
  'dist/index.html': 'the app',
  'dist/404.html': 'no such page',
  'dist/sw.js': 'the service worker',
  'dist/manifest.webmanifest': '{}',
  'dist/assets/main-a1b2.js': 'a chunk',
};

function install(files = BUILD) {
  const cwd = scratchProject(files);
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const command = [process.execPath, 'src/cli/fivestop.js'];
  return {
    cwd,
    fivestop: (...args) => runProgram([...command, ...args], { cwd }),
    serve() {
      const server = startProgram([...command, '--port', '0'], { cwd });
      onTestFinished(server.stop);
      return server.prints(ADDRESS);
    },
  };
}

describe('the command line', () => {
  test('with no arguments it serves this computer alone, always on the same port', () => {
    expect(readCommand([])).toEqual({ name: 'serve', port: 5505, host: '127.0.0.1' });
  });

  test.each([
    [['--port', '80', '--host', 'localhost'], 80, 'localhost'],
    [['--port=65535', '--host=::1'], 65535, '::1'],
    [['-p', '0', '--host', '[::1]'], 0, '::1'],
  ])('%j chooses where to listen', (args, port, host) => {
    expect(readCommand(args)).toEqual({ name: 'serve', port, host });
  });

  test.each([
    [['--prot', '80'], 'There is no option --prot.'],
    [['--constructor'], 'There is no option --constructor.'],
    [['--port'], '--port needs a value.'],
    [['--port', '--host', 'localhost'], '--port needs a value.'],
    [['--host='], '--host needs a value.'],
    [['--help=no'], '--help takes no value.'],
    ...['http', '-1', '1.5', '1e3', '65536'].map((port) => [
      ['--port', port],
      `from 0 to 65535, not "${port}"`,
    ]),
    ...['http://localhost', 'localhost:80', '8080', '127.0.0.256'].map((host) => [
      ['--host', host],
      `a host name, such as 0.0.0.0, not "${host}"`,
    ]),
    [['exprot', 'site'], 'There is no command "exprot".'],
    [['export'], 'export needs a folder'],
    [['export', ''], 'export needs a folder'],
    [['export', 'my', 'site'], '"site" is one too many'],
    [['export', 'site', '--port', '80'], 'neither --port nor --host'],
  ])('%j is refused with its cause', (args, cause) => {
    expect(() => readCommand(args)).toThrow(cause);
  });

  test('a mistake ends with status 2 and no stack trace', async () => {
    expect(await install().fivestop('--nope')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'fivestop: There is no option --nope.\nSee "fivestop --help".\n',
    });
  });

  test('help and the version need no build, and the rest say how to get one', async () => {
    const { fivestop } = install({});
    expect((await fivestop('--help')).stdout).toContain('fivestop export DIR');
    expect(await fivestop('--version')).toEqual({ status: 0, stdout: '3.1.4\n', stderr: '' });
    const advice = { status: 1, stderr: expect.stringContaining('npm run build') };
    expect(await fivestop('--port', '0')).toMatchObject(advice);
    expect(await fivestop('export', 'site')).toMatchObject(advice);
  });
});

describe('serving', () => {
  test('only hashed assets may be kept without asking again', async () => {
    const address = await install().serve();
    for (const [path, body, type, caching] of [
      ['', 'the app', 'text/html', 'no-cache'],
      ['?from=chat/', 'the app', 'text/html', 'no-cache'],
      ['index.html', 'the app', 'text/html', 'no-cache'],
      ['sw.js', 'the service worker', 'text/javascript', 'no-cache'],
      ['manifest.webmanifest', '{}', 'application/manifest+json', 'no-cache'],
      ['assets/main-a1b2.js', 'a chunk', 'text/javascript', 'public, max-age=31536000, immutable'],
    ]) {
      const response = await fetch(address + path);
      expect([response.status, await response.text()]).toEqual([200, body]);
      expect(response.headers.get('content-type')).toContain(type);
      expect(response.headers.get('cache-control')).toBe(caching);
    }
  });

  test('any other address gets 404.html with status 404, which is never kept', async () => {
    const address = await install().serve();
    const paths = [
      'a/b/c',
      'assets',
      'assets/old.js',
      'index.html/',
      '%',
      '%00',
      '..%2Fpackage.json',
    ];
    for (const path of paths) {
      const response = await fetch(address + path);
      expect([path, response.status, await response.text()]).toEqual([path, 404, 'no such page']);
      expect(response.headers.get('cache-control')).toBe('no-cache');
    }
  });

  test('an odd request does not stop the server', async () => {
    const address = await install().serve();
    expect((await fetch(address, { method: 'POST' })).status).toBe(405);
    expect(await (await fetch(address, { headers: { range: 'bytes=5-2' } })).text()).toBe(
      'the app',
    );
  });

  test('a busy port is named, with a way on', async () => {
    const { serve, fivestop } = install();
    const { port } = new URL(await serve());
    const { status, stderr } = await fivestop('--port', port);
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^fivestop: Port ${port} is already in use.*--port.*\n$`));
  });

  test.each([
    [{ code: 'EACCES' }, 'not allowed to listen on port 80'],
    [{ code: 'EADDRNOTAVAIL' }, '"elsewhere" is not an address of this computer'],
    [{ code: 'ENOTFOUND', syscall: 'getaddrinfo' }, '"elsewhere" is not an address'],
    [{ code: 'EMFILE', message: 'too many open files' }, 'port 80: too many open files'],
  ])('failing to listen with %j is explained', (error, cause) => {
    expect(explainListenError(error, { port: 80, host: 'elsewhere' })).toContain(cause);
  });

  test('the addresses printed are ones that a browser can open', () => {
    const interfaces = () => ({
      lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
      wifi: [{ family: 'IPv4', address: '192.0.2.7', internal: false }],
    });
    const lines = (address) => describeAddresses({ address, port: 80 }, interfaces).split('\n');
    expect(lines('::1')).toEqual(['Fivestop is at http://[::1]:80/']);
    expect(lines('0.0.0.0')).toEqual([
      'Fivestop is at http://localhost:80/',
      'On your network: http://192.0.2.7:80/',
      expect.stringContaining('HTTPS'),
    ]);
  });
});

describe('export', () => {
  const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

  test.each(['empty', 'new/and deep'])('the whole site is written to %s', async (target) => {
    const { cwd, fivestop } = install();
    mkdirSync(join(cwd, 'empty'));
    expect((await fivestop('export', target)).status).toBe(0);
    expect(listing(join(cwd, target))).toEqual(listing(join(cwd, 'dist')));
    expect(readFileSync(join(cwd, target, 'assets/main-a1b2.js'), 'utf8')).toBe('a chunk');
  });

  test.each([
    ['taken', '"taken" is not empty'],
    ['taken/.hidden', '"taken/.hidden" is a file'],
    ['taken/.hidden/site', 'part of that path is a file'],
    ['dist/copy', 'inside the build'],
    ['dangling', '"dangling" is a link that leads nowhere'],
    ['dangling/site', 'part of that path leads nowhere'],
    ['circle/site', 'go round in a circle'],
    ['long'.repeat(70), 'the name is too long'],
  ])('%s is refused, and nothing changes', async (target, cause) => {
    const { cwd, fivestop } = install({ ...BUILD, 'taken/.hidden': 'mine' });
    symlinkSync('gone', join(cwd, 'dangling'));
    symlinkSync('circle', join(cwd, 'circle'));
    const both = () => ['dist', 'taken'].map((folder) => listing(join(cwd, folder)));
    const before = both();
    const refusal = { status: 1, stderr: expect.stringContaining(cause) };
    expect(await fivestop('export', target)).toMatchObject(refusal);
    expect(both()).toEqual(before);
    expect(readFileSync(join(cwd, 'taken/.hidden'), 'utf8')).toBe('mine');
  });
});
