// A QR encoder (ISO/IEC 18004) for the one case that sharing needs: bytes, correction level L, mask 0,
// versions 1 to 20. Larger codes are too fine for one phone to read from another's screen.

/** By version: how many blocks the data is split into, and the check bytes that each block gets. */
const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8];
const CHECK_BYTES = [7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28];
/** Level L and mask 0, with their own check bits. */
const FORMAT = 0x77c4;

/** Rows of squares: 1 for dark, 0 for light, and undefined where nothing is drawn yet. */
type Squares = (number | undefined)[][];

const range = (length: number) => [...Array(length).keys()];
const bitsOf = (value: number, length: number) => value.toString(2).padStart(length, '0');

/** The smallest code that holds an ASCII text, or null when it is too long for any. */
export function encodeQr(text: string): Squares | null {
  for (const [index, blocks] of BLOCKS.entries()) {
    const squares = drawPatterns(index + 1);
    const free = freeSquares(squares);
    const checkBytes = CHECK_BYTES[index]!;
    const room = (free.length >> 3) - blocks * checkBytes;
    const bytes = [...text].map((character) => bitsOf(character.charCodeAt(0), 8));
    const message = `0100${bitsOf(text.length, index < 9 ? 8 : 16)}${bytes.join('')}0000`;
    if (message.length > room * 8) continue;

    const padded = message.padEnd(room * 8, bitsOf(0xec11, 16));
    const data = padded.match(/.{8}/g)!.map((byte) => parseInt(byte, 2));
    const stream = interleave(data, blocks, checkBytes)
      .map((byte) => bitsOf(byte, 8))
      .join('');
    for (const [at, [x, y]] of free.entries())
      squares[y]![x] = Number(stream[at] ?? 0) ^ ((x + y + 1) & 1);
    return squares;
  }
  return null;
}

/** Everything that is not data: finders, timing, alignment, format and version. */
function drawPatterns(version: number): Squares {
  const size = 17 + 4 * version;
  const squares: Squares = range(size).map(() => []);
  const set = (x: number, y: number, dark: number | boolean) => {
    if (squares[y] && squares[x]) squares[y][x] = Number(dark);
  };
  /** Square rings around a centre, the innermost first. */
  const rings = (x: number, y: number, ...dark: number[]) => {
    const reach = dark.length - 1;
    const offsets = range(2 * reach + 1).map((offset) => offset - reach);
    for (const dx of offsets)
      for (const dy of offsets) set(x + dx, y + dy, dark[Math.max(dx, -dx, dy, -dy)]!);
  };

  for (const [x, y] of [
    [3, 3],
    [size - 4, 3],
    [3, size - 4],
  ] as const)
    rings(x, y, 1, 1, 0, 1, 0);
  const gaps = Math.floor(version / 7) + 1;
  const step = Math.ceil((size - 13) / gaps / 2) * 2;
  const centres = [6, ...range(gaps).map((gap) => size - 7 - gap * step)];
  for (const x of centres)
    for (const y of centres) if (version > 1 && squares[y]![x] === undefined) rings(x, y, 1, 0, 1);
  for (let at = 8; at < size - 8; at++) {
    set(at, 6, at % 2 === 0);
    set(6, at, at % 2 === 0);
  }

  for (const at of range(15)) {
    const dark = (FORMAT >> at) & 1;
    set(8, at < 6 ? at : at < 8 ? at + 1 : size - 15 + at, dark);
    set(at < 8 ? size - 1 - at : at < 9 ? 7 : 14 - at, 8, dark);
  }
  set(8, size - 8, 1);

  let check = version;
  for (let turn = 0; turn < 12; turn++) check = (check << 1) ^ ((check >> 11) * 0x1f25);
  for (const at of range(version >= 7 ? 18 : 0)) {
    const dark = (((version << 12) | check) >> at) & 1;
    set(size - 11 + (at % 3), Math.floor(at / 3), dark);
    set(Math.floor(at / 3), size - 11 + (at % 3), dark);
  }
  return squares;
}

/** Where data goes, in order: up and down pairs of columns from the right, around the timing column. */
function freeSquares(squares: Squares): [number, number][] {
  const rows = range(squares.length);
  const free: [number, number][] = [];
  for (let right = squares.length - 1; right > 0; right -= right === 8 ? 3 : 2) {
    for (const y of rows.reverse()) {
      for (const x of [right, right - 1]) if (squares[y]![x] === undefined) free.push([x, y]);
    }
  }
  return free;
}

/** Splits data into blocks, the shorter first, and deals out their bytes and then their check bytes. */
function interleave(data: number[], count: number, checkBytes: number): number[] {
  const blocks = range(count).map((index) => data.splice(0, data.length / (count - index)));
  const dealOut = (lists: number[][]) =>
    lists.at(-1)!.flatMap((_, at) => lists.flatMap((list) => list[at] ?? []));
  return [...dealOut(blocks), ...dealOut(blocks.map((block) => reedSolomon(block, checkBytes)))];
}

/** Multiplication in the field of 256 elements that QR codes use. */
const times = (a: number, b: number): number =>
  b && (b & 1 ? a : 0) ^ times((a << 1) ^ ((a >> 7) * 0x11d), b >> 1);

function reedSolomon(block: number[], length: number): number[] {
  let divisor = [1];
  for (let root = 1; divisor.length <= length; root = times(root, 2)) {
    divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  }
  return block.reduce(
    (rest, byte) =>
      rest.map((_, at) => (rest[at + 1] ?? 0) ^ times(divisor[at + 1]!, byte ^ rest[0]!)),
    Array<number>(length).fill(0),
  );
}
