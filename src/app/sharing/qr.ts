import encodeQR from 'qr';
import { MOST_IN_CODE } from './write.ts';

/** The blank margin that readers need, in squares. */
const BORDER = 4;

/** A link as a QR code: its width in squares, and an SVG path of the dark ones. Null if too long. */
export function drawQr(link: string): { size: number; path: string } | null {
  if (link.length > MOST_IN_CODE) return null;
  const rows = encodeQR(link, 'raw', { ecc: 'low', border: BORDER });
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size: rows.length, path: squares.join('') };
}
