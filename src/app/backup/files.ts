// Files on their way into and out of the browser.
import { install, isIos } from '../../platform/install.svelte.ts';
import { connectWorker } from '../../platform/worker.ts';
import type { Api } from './worker.ts';
import address from './worker.ts?worker&url';

const ask = connectWorker<Api>(address);

export const readText = (file: File): Promise<string> => ask('readText', file);

export function download(file: File) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}

/**
 * In an installed iOS app a download can save nothing, so files leave by the share sheet. That opens
 * only within a few seconds of a tap: after `late`, offer a button that calls this again.
 */
export async function handOver(files: File[]): Promise<'sent' | 'cancelled' | 'late'> {
  if (!(isIos && install.way === 'done' && navigator.canShare?.({ files }))) {
    files.forEach(download);
    return 'sent';
  }
  try {
    await navigator.share({ files });
    return 'sent';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'AbortError') return 'cancelled';
    if (name === 'NotAllowedError') return 'late';
    throw error;
  }
}
