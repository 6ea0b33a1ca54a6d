/** Typed calls to functions in a worker. Arguments and answers are plain data. */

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
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let nextId = 0;

  function fail(event?: Event) {
    event?.preventDefault();
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(new Error('The solver stopped working.'));
    waiting.clear();
    watch();
  }

  function watch() {
    clearTimeout(watchdog);
    if (waiting.size) watchdog = setTimeout(fail, SILENCE_MS);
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
