import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (name) => readFileSync(new URL(`../../public/${name}`, import.meta.url));

const icons = { 'icon-192': 192, 'icon-512': 512, 'maskable-512': 512, 'apple-touch-icon': 180 };

test.each(Object.entries(icons))('%s is a square of %i pixels', (name, side) => {
  const png = read(`icons/${name}.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([side, side]);
});

test('the icons, which every device stores, come to under 30 kB', () => {
  const files = ['favicon.svg', ...Object.keys(icons).map((name) => `icons/${name}.png`)];
  expect(Buffer.concat(files.map(read)).length).toBeLessThan(30_000);
});
