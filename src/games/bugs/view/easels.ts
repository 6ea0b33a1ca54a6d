// A worker's side of painting. Stamping a hundred bugs in the page would hold up the next tap.
import kanit from '@fontsource/kanit/files/kanit-latin-600-normal.woff2';
import type { Pen } from './art/drawing.ts';
import { brushOf } from './brush.ts';
import { unpackBugs } from './packing.ts';
import { paint, type Repertoire } from './paint.ts';
import type { Order, Picture } from './painter.ts';
import { spritesAt, type Sprites } from './sprites.ts';

declare const fonts: FontFaceSet;

interface Easel {
  /** Asked for once. Firefox throws when a canvas from the page is asked again. */
  pen: Pen;
  picture: Picture;
  sprites?: Sprites | undefined;
  painted: boolean;
}

/** Run inside a worker: paints each canvas that the page hands over, whenever it sends a picture. */
export function serveEasels(repertoire: Repertoire): void {
  const easels = new Map<number, Easel>();

  function paintAll() {
    for (const easel of easels.values()) {
      if (easel.painted) continue;
      const { pen, picture } = easel;
      const density = picture.width / picture.units;
      if (easel.sprites?.density !== density || pen.canvas.height !== picture.height) {
        easel.sprites = spritesAt(density, repertoire.art);
        pen.canvas.width = picture.width;
        pen.canvas.height = picture.height;
      }
      const scene = { ...picture, bugs: unpackBugs(picture.bugs) };
      paint(brushOf(pen, easel.sprites, picture.still), repertoire, scene);
      easel.painted = true;
    }
  }

  function repaintAll() {
    for (const easel of easels.values()) easel.painted = false;
    paintAll();
  }

  function penOf(canvas: OffscreenCanvas): Pen {
    // A reset of the GPU blanks the sprites as well as the canvas.
    canvas.addEventListener('contextrestored', () => {
      for (const easel of easels.values()) easel.sprites = undefined;
      repaintAll();
    });
    return canvas.getContext('2d')!;
  }

  addEventListener('message', ({ data: { id, canvas, picture } }: MessageEvent<Order>) => {
    if (!picture) return void easels.delete(id);
    const easel = easels.get(id) ?? { pen: penOf(canvas!) };
    easels.set(id, { ...easel, picture, painted: false });
    // Of the pictures that come within one frame, only the last is painted.
    requestAnimationFrame(paintAll);
  });

  // The first words ask for the font, and are written in another until it comes.
  const font = new FontFace('Kanit', `url(${kanit})`, { weight: '600' });
  fonts.add(font);
  font.loaded.then(repaintAll, () => {});
}
