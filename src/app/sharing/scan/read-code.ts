// Reads a QR code from a picture, or from a frame of the camera.
import type { DecodeOpts } from 'qr/decode.js';
import { Refusal } from '../../../engine/refusal.ts';

/** A larger picture is scaled down to this many pixels along its longer side. */
const MAX_SIDE = 3000;
const MAX_MEGABYTES = 50;

/** A picture is read once, so it gets more time than a frame does. */
const THOROUGH = { effort: Infinity, timeLimit: 1500 };

/** Fetches the decoder, and gives a function that returns a code's text, or null if it finds none. */
export async function loadReader() {
  const { default: decodeQR } = await import('qr/decode.js').catch(() => {
    throw new Refusal('trouble.notLoaded.text');
  });
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;

  return (source: CanvasImageSource, width: number, height: number, options?: DecodeOpts) => {
    const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    // The decoder would take a transparent background for black.
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(source, 0, 0, canvas.width, canvas.height);
    try {
      return decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height), options);
    } catch {
      return null;
    }
  };
}

/** The text of the QR code in a picture. Throws a `Refusal`. */
export async function readPicture(file: Blob): Promise<string> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refusal('scan.tooLarge');
  const read = await loadReader();
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal('scan.notPicture');
  });
  const text = read(picture, picture.width, picture.height, THOROUGH);
  picture.close();
  if (text === null) throw new Refusal('scan.noCode');
  return text;
}
