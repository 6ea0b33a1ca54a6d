// Decoding years of results takes one long step, which would freeze the page.
import { answerCalls } from '../../platform/worker.ts';

/** Only workers have it, so the DOM's types lack it. */
declare const FileReaderSync: new () => { readAsText(file: Blob): string };

const api = {
  /** Unlike `file.text()`, this follows a byte-order mark. */
  readText: (file: File) => new FileReaderSync().readAsText(file),
};
export type Api = typeof api;

answerCalls(api);
