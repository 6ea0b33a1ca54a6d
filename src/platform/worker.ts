/** Typed calls to functions in a worker. Arguments and answers are plain data. */
import { DownloadFailed } from '../messages/download-failed.ts';
import { afterRunning } from './clock.ts';

type Functions = Record<string, (...args: never[]) => unknown>;
type Question = { id: number; name: string; args: never[] };
type Answer = { id: number; value: unknown };

declare global {
  /** By address: workers that the page started while this script was still on its way. */
  var earlyWorkers: Map<string, Worker> | undefined;
}

/** Solvers are bounded by node count. This only catches a worker that died with no error event. */
const SILENCE_MS = 30_000;

/** Starts a worker, or takes over the one that the page started early. */
export function startWorker(address: string): Worker {
  const early = globalThis.earlyWorkers?.get(address);
  globalThis.earlyWorkers?.delete(address);
  return early ?? new Worker(address, { type: 'module' });
}

/** Why a worker stopped. One that throws sends an `ErrorEvent`, and one that never arrived a plain `error`. */
export const failureOf = (event?: Event): Error =>
  event?.type === 'error' && !(event instanceof ErrorEvent)
    ? new DownloadFailed('worker')
    : new Error('The worker stopped.');

/** Run inside a worker: answers calls to these functions. */
export function answerCalls(functions: Functions): void {
  addEventListener('message', ({ data: { id, name, args } }: MessageEvent<Question>) => {
    postMessage({ id, value: functions[name]!(...args) } satisfies Answer);
  });
}

/**
 * Returns `ask(name, ...args)`. The worker starts with the first call. If it fails to load, throws
 * or falls silent, the calls under way reject, and the next call starts a new one.
 */
export function connectWorker<Api extends Functions>(address: string) {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  let worker: Worker | undefined;
  let stopWatching: (() => void) | undefined;
  let nextId = 0;

  function fail(event?: Event) {
    event?.preventDefault();
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(failureOf(event));
    waiting.clear();
    watch();
  }

  function watch() {
    stopWatching?.();
    if (waiting.size) stopWatching = afterRunning(SILENCE_MS, fail);
  }

  function start(): Worker {
    const started = startWorker(address);
    started.onerror = started.onmessageerror = fail;
    started.onmessage = ({ data: { id, value } }: MessageEvent<Answer>) => {
      waiting.get(id)?.resolve(value as never);
      waiting.delete(id);
      watch();
    };
    return started;
  }

  return <Name extends keyof Api & string>(name: Name, ...args: Parameters<Api[Name]>) =>
    new Promise<ReturnType<Api[Name]>>((resolve, reject) => {
      worker ??= start();
      waiting.set(nextId, { resolve, reject });
      worker.postMessage({ id: nextId++, name, args } satisfies Question);
      watch();
    });
}
