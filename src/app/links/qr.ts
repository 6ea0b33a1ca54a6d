import { encode } from 'uqr';

/** What version 20 holds. A larger code is too fine for one phone to read from another's screen. */
const MAX_LENGTH = 858;

/** The blank margin that readers need, in squares. */
const BORDER = 4;

/** A link as a QR code: its width in squares, and an SVG path of the dark ones. Null if too long. */
export function drawQr(link: string): { size: number; path: string } | null {
  if (link.length > MAX_LENGTH) return null;
  const { size, data } = encode(link, { ecc: 'L', border: BORDER });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
