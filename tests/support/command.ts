import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Long enough to install every package on a busy machine. It only stops a program that hangs. */
const LIMIT_MS = 1_200_000;

/** Starts a program in a process group of its own, so that `stop` ends its children too. */
export function startProgram([program, ...args]: string[], options = {}) {
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
    ...options,
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (printed.stdout += text));
  child.stderr.on('data', (text) => (printed.stderr += text));

  function signal() {
    try {
      process.kill(-child.pid, 'SIGTERM');
    } catch {
      // It has already ended.
    }
  }
  // Ctrl+C does not reach another process group.
  function interrupt() {
    signal();
    process.exit(130);
  }
  process.on('exit', signal).on('SIGINT', interrupt);
  const limit = setTimeout(signal, LIMIT_MS).unref();
  const ended = once(child, 'close')
    .then(([status]) => ({ status, ...printed }))
    .finally(() => {
      clearTimeout(limit);
      process.off('exit', signal).off('SIGINT', interrupt);
    });

  return {
    pid: child.pid,
    /** Its exit status and all that it printed. */
    ended,
    /** Waits until its standard output matches, and gives the matching text. */
    prints: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        const look = () =>
          pattern.test(printed.stdout) && resolve(printed.stdout.match(pattern)[0]);
        child.stdout.on('data', look);
        look();
        const fail = () =>
          reject(new Error(`${program} ended: ${printed.stdout}${printed.stderr}`));
        ended.then(fail, reject);
      }),
    stop() {
      signal();
      return ended;
    },
  };
}

/** Runs a program to its end. */
export const runProgram = (command: string[], options = {}) => startProgram(command, options).ended;

/** The address in what `fivestop` prints. */
export const ADDRESS = /http:\/\/localhost:\d+\//;
