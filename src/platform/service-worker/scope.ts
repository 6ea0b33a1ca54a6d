import type { Order } from './messages.ts';

/** A file of this version, as `build/precache.ts` lists it. */
export interface Entry {
  url: string;
  revision: string;
  /** A hash of the content. index.html has none, and its revision is the build's id. */
  integrity?: string;
  /** It is downloaded as part of `WORDS_PACK`. */
  packed?: boolean;
}

/** The text of every file of words, by address. It has an entry for its hash, but is not stored itself. */
export const WORDS_PACK = 'words.json';

interface WorkerEvent extends Event {
  data: Order | null;
  source: { postMessage(message: unknown): void } | null;
  waitUntil(work: Promise<unknown>): void;
}

/** The parts of a service worker's global scope that are used here. The DOM's types lack them. */
export interface WorkerScope {
  __WB_MANIFEST: Entry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}
