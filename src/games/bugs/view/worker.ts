// Paints the page's tables. Stamping a hundred bugs there would hold up the next tap.
import kanit from '@fontsource/kanit/files/kanit-latin-600-normal.woff2';
import type { Pen } from './drawing.ts';
import { unpackBugs } from './packing.ts';
import { paint } from './paint.ts';
import type { Order, Picture } from './painter.ts';
import { spritesAt, type Sprites } from './sprites.ts';

declare const fonts: FontFaceSet;

interface Easel {
  /** Asked for once. Firefox throws when a canvas from the page is asked again. */
  pen: Pen;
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
    const { pen, picture } = easel;
    const density = picture.width / picture.units;
    if (easel.sprites?.density !== density) {
      easel.sprites = spritesAt(density);
      pen.canvas.width = picture.width;
      pen.canvas.height = picture.height;
    }
    const scene = { ...picture, bugs: unpackBugs(picture.bugs) };
    paint(pen, easel.sprites, scene, picture.still);
    easel.painted = true;
  }
}

addEventListener('message', ({ data: { id, canvas, picture } }: MessageEvent<Order>) => {
  if (!picture) return void easels.delete(id);
  const easel = easels.get(id) ?? { pen: canvas!.getContext('2d')! };
  easels.set(id, { ...easel, picture, painted: false });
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
