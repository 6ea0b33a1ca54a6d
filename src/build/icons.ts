// `npm run icons` draws the PNG icons from public/favicon.svg.
import { Resvg } from '@resvg/resvg-js';
import { decode, encode } from 'fast-png';
import { readFileSync, writeFileSync } from 'node:fs';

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
  // Every player downloads the icons, and flat colours pack far tighter than resvg packs them.
  const png = encode(decode(new Resvg(svg, options).render().asPng()), { zlib: { level: 9 } });
  writeFileSync(new URL(`icons/${name}.png`, PUBLIC), png);
  console.log(`public/icons/${name}.png: ${png.length} bytes`);
}
