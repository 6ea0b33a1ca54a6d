import type { MessageKey } from '../../messages/phrase.ts';
import { install, isIos } from '../../platform/install.svelte.ts';
import { download } from '../backup/files.ts';

/**
 * Hands a picture to the share sheet, or saves it where there is none or the sheet refuses. It
 * resolves to what the player must be told, which is nothing once they have sent or cancelled it.
 */
export async function sharePicture(
  picture: File | undefined,
  text?: string,
): Promise<MessageKey | undefined> {
  if (!picture) return 'share.picture.failed';
  const files = [picture];
  if (navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files, text });
      return;
    } catch (failure) {
      if ((failure as Error).name === 'AbortError') return;
    }
  }
  // In an installed iOS app a download can save nothing, or cover the app for good.
  if (isIos && install.way === 'done') return 'share.picture.failed';
  download(picture);
  return 'share.picture.saved';
}
