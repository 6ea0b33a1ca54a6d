import type { MessageKey } from './phrase.ts';

/** Code or words could not be fetched. But for a worker, a browser remembers that until a reload. */
export class DownloadFailed extends Error {}

/** What to say of a failure: to check the network if a download failed, and `otherwise` if not. */
export const reasonFor = (error: unknown, otherwise: MessageKey): MessageKey =>
  error instanceof DownloadFailed ? 'trouble.notLoaded.text' : otherwise;
