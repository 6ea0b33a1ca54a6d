// `npm run icons` draws the PNG icons from public/favicon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';

const PUBLIC = new URL('../../public/', import.meta.url);
const GROUND = '#14161c';

const favicon = readFileSync(new URL('favicon.svg', PUBLIC), 'utf8');

/** The favicon, shrunk to `scale` on a square of its own ground, for systems that cut their own shape. */
function fullBleed(scale: number) {
  const inset = (1 - scale) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
    <rect width="1" height="1" fill="${GROUND}"/>
    <svg x="${inset}" y="${inset}" width="${scale}" height="${scale}">${favicon}</svg>
  </svg>`;
}

function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** Every player downloads all the icons, and flat colours pack far tighter than resvg packs them. */
function encodePng(pixels: Buffer, size: number) {
  const rows = Buffer.alloc(size * (1 + size * 4)); // Each row starts with its filter: 0, none.
  for (let at = 0; at < size * size; at++) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at * 4, at * 4 + 4);
    // resvg multiplies colours by their alpha, and PNG does not.
    const colour = [red, green, blue].map((value) => alpha && Math.round((value * 255) / alpha));
    rows.set([...colour, alpha], at * 4 + Math.floor(at / size) + 1);
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', uint32(size), uint32(size), Buffer.from([8, 6, 0, 0, 0])), // 8-bit RGBA
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND'),
  ]);
}

const icons = [
  { name: 'icon-192', size: 192, svg: favicon },
  { name: 'icon-512', size: 512, svg: favicon },
  // Android may crop a maskable icon to a circle of 80% of its width.
  { name: 'maskable-512', size: 512, svg: fullBleed(0.78) },
  // iOS paints transparent corners black.
  { name: 'apple-touch-icon', size: 180, svg: fullBleed(0.94) },
];

for (const { name, size, svg } of icons) {
  const options = {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  } as const;
  const png = encodePng(new Resvg(svg, options).render().pixels, size);
  writeFileSync(new URL(`icons/${name}.png`, PUBLIC), png);
  console.log(`public/icons/${name}.png: ${png.length} bytes`);
}
