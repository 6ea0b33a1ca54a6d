// Pictures of QR codes, and a Chromium whose camera films one.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import encodeQR from 'qr';
import { launchChromium, launchOptions } from './browser.ts';

const SIDE = 720;

/** A grey picture of a code that is tilted and off centre, as a hand would hold it. */
function photograph(text: string): Uint8Array {
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: 4 });
  const [cos, sin] = [Math.cos(0.12), Math.sin(0.12)];
  const toSquare = (offset) => Math.floor((offset / (0.8 * SIDE) + 0.5) * rows.length);
  return Uint8Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [(at % SIDE) - 0.52 * SIDE, Math.floor(at / SIDE) - 0.49 * SIDE];
    const isDark = rows[toSquare(y * cos - x * sin)]?.[toSquare(x * cos + y * sin)];
    return isDark === undefined ? 110 : isDark ? 50 : 205;
  });
}

/** A PNG file for a file chooser. With no text it is blank. */
export function pictureOf(text?: string) {
  const data = text ? photograph(text) : new Uint8Array(SIDE * SIDE);
  const buffer = Buffer.from(encode({ width: SIDE, height: SIDE, data, channels: 1 }));
  return { name: 'code.png', mimeType: 'image/png', buffer };
}

/** Writes a film of a code to `file`. The camera reads that anew each time that it is opened. */
export function film(file: string, text: string) {
  const header = Buffer.from(`YUV4MPEG2 W${SIDE} H${SIDE} F10:1 Ip A1:1 C420\nFRAME\n`);
  const noColour = Buffer.alloc((SIDE * SIDE) / 2, 128);
  writeFileSync(file, Buffer.concat([header, photograph(text), noColour]));
}

/** `answer` is what the player says when asked for the camera. With no `file` there is no camera. */
export const launchWithCamera = (file: string | null, answer: 'allow' | 'deny') =>
  launchChromium({
    ...launchOptions,
    args: [
      ...launchOptions.args,
      `--use-fake-device-for-media-stream=device-count=${file ? 1 : 0}`,
      `--use-fake-ui-for-media-stream=${answer}`,
      ...(file ? [`--use-file-for-fake-video-capture=${file}`] : []),
    ],
  });
