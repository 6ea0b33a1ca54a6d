import type { Point } from '../../model/table.ts';
import { INK, type Pen } from '../art/drawing.ts';
import type { Sprite, Sprites } from './sprites.ts';

export const TURN = 2 * Math.PI;

/** The few strokes that every picture is made of, in table units. `still` is for reduced motion. */
export function brushOf(pen: Pen, sprites: Sprites, still: boolean) {
  const { density } = sprites;

  function moveTo({ x, y }: Point, scale = 1, angle = 0) {
    const along = Math.cos(angle) * scale * density;
    const across = Math.sin(angle) * scale * density;
    pen.setTransform(along, across, -across, along, x * density, y * density);
  }

  return {
    pen,
    sprites,
    still,
    moveTo,
    width: pen.canvas.width / density,
    height: pen.canvas.height / density,

    /** How far a flourish has got, slowing towards its end. With reduced motion it is already there. */
    eased: (share: number) => (still ? 1 : 1 - (1 - Math.min(1, share)) ** 3),

    stamp({ image, side }: Sprite, place: Point, scale?: number, angle?: number) {
      moveTo(place, scale, angle);
      pen.drawImage(image, -side / 2, -side / 2, side, side);
    },

    /** Strokes the present path with a dark edge, so that it shows on any table. */
    strokeWithEdge(colour: string, width: number) {
      pen.strokeStyle = INK;
      pen.lineWidth = width + 2.5;
      pen.stroke();
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    },
  };
}

export type Brush = ReturnType<typeof brushOf>;

/** The place so many units from another, at an angle. */
export const around = ({ x, y }: Point, angle: number, units: number): Point => ({
  x: x + Math.cos(angle) * units,
  y: y + Math.sin(angle) * units,
});
