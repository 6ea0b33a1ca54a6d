// Paints the page's tables. Stamping a hundred bugs there would hold up the next tap.
import kanit from '@fontsource/kanit/files/kanit-latin-600-normal.woff2';
import { unpackBugs } from './packing.ts';
import { paint } from './paint.ts';
import type { Order, Picture } from './painter.ts';
import { spritesAt, type Sprites } from './sprites.ts';

declare const fonts: FontFaceSet;

interface Easel {
  canvas: OffscreenCanvas;
  picture: Picture;
  sprites?: Sprites;
  painted: boolean;
}

const easels = new Map<number, Easel>();
const font = new FontFace('Kanit', `url(${kanit})`, { weight: '600' });
fonts.add(font);

function paintAll() {
  for (const easel of easels.values()) {
    if (easel.painted) continue;
    const { canvas, picture } = easel;
    const density = picture.width / picture.units;
    if (easel.sprites?.density !== density) {
      easel.sprites = spritesAt(density);
      canvas.width = picture.width;
      canvas.height = picture.height;
    }
    const scene = { ...picture, bugs: unpackBugs(picture.bugs) };
    paint(canvas.getContext('2d')!, easel.sprites, scene, picture.still);
    easel.painted = true;
  }
}

addEventListener('message', ({ data: { id, canvas, picture } }: MessageEvent<Order>) => {
  if (!picture) return void easels.delete(id);
  easels.set(id, { canvas: canvas!, ...easels.get(id), picture, painted: false });
  // Of the pictures that come within one frame, only the last is painted.
  requestAnimationFrame(paintAll);
});

// The first words ask for the font, and are written in another until it comes.
font.loaded.then(
  () => {
    for (const easel of easels.values()) easel.painted = false;
    paintAll();
  },
  () => {},
);
