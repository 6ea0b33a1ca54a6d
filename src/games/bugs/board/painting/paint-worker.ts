// Paints each canvas that the page hands over, whenever it sends a picture. Stamping a hundred bugs
// in the page would hold up the next tap.
import kanit from '@fontsource/kanit/files/kanit-latin-600-normal.woff2';
import type { Pen } from '../art/drawing.ts';
import { brushOf } from './brush.ts';
import { unpackBugs } from './packing.ts';
import { paint } from './paint.ts';
import type { Order, Picture } from './painter.ts';
import { spritesAt, type Sprites } from './sprites.ts';

declare const fonts: FontFaceSet;

interface Surface {
  /** Asked for once. Firefox throws when a canvas from the page is asked again. */
  pen: Pen;
  picture: Picture;
  sprites?: Sprites | undefined;
  painted: boolean;
}

const surfaces = new Map<number, Surface>();

function paintAll() {
  for (const surface of surfaces.values()) {
    if (surface.painted) continue;
    const { pen, picture } = surface;
    const density = picture.width / picture.units;
    if (surface.sprites?.density !== density || pen.canvas.height !== picture.height) {
      surface.sprites = spritesAt(density);
      pen.canvas.width = picture.width;
      pen.canvas.height = picture.height;
    }
    const scene = { ...picture, bugs: unpackBugs(picture.bugs) };
    paint(brushOf(pen, surface.sprites, picture.still), scene);
    surface.painted = true;
  }
}

function repaintAll() {
  for (const surface of surfaces.values()) surface.painted = false;
  paintAll();
}

function penOf(canvas: OffscreenCanvas): Pen {
  // A reset of the GPU blanks the sprites as well as the canvas.
  canvas.addEventListener('contextrestored', () => {
    for (const surface of surfaces.values()) surface.sprites = undefined;
    repaintAll();
  });
  return canvas.getContext('2d')!;
}

addEventListener('message', ({ data: { id, canvas, picture } }: MessageEvent<Order>) => {
  if (!picture) return void surfaces.delete(id);
  const surface = surfaces.get(id) ?? { pen: penOf(canvas!) };
  surfaces.set(id, { ...surface, picture, painted: false });
  // Of the pictures that come within one frame, only the last is painted.
  requestAnimationFrame(paintAll);
});

// The first words ask for the font, and are written in another until it comes.
const font = new FontFace('Kanit', `url(${kanit})`, { weight: '600' });
fonts.add(font);
font.loaded.then(repaintAll, () => {});
