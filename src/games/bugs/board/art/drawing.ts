/** An SVG path and its colour: filled or, given a width, drawn as a line. */
type Shape = readonly [path: string, colour: string, width?: number];

/** Parts, from back to front. A part's first shape gets an outline, and the rest are its markings. */
export type Drawing = readonly (readonly [Shape, ...Shape[]])[];

export type Pen = OffscreenCanvasRenderingContext2D;

export const INK = '#2b1d22';
export const WHITE = '#fffdf7';
export const GOLD = '#ffc928';
export const SHADE = '#0003';
export const SHINE = '#ffffff8c';

const OUTLINE = 1.5;
/** A pale rim round the whole drawing keeps dark legs and outlines clear on the dark table. */
const RIM = 2.4;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** Draws round the origin, in table units. */
export function draw(pen: Pen, drawing: Drawing): void {
  function trace([outline, colour, width = 0]: Shape, edge = 0, edgeColour = colour) {
    const path = new Path2D(outline);
    pen.fillStyle = colour;
    if (!width) pen.fill(path);
    if (!width && !edge) return;
    pen.strokeStyle = edgeColour;
    pen.lineWidth = width + edge;
    pen.stroke(path);
  }

  pen.lineCap = pen.lineJoin = 'round';
  for (const [[path, , width]] of drawing) trace([path, WHITE, width], RIM + (width ? 0 : OUTLINE));
  for (const [body, ...markings] of drawing) {
    trace(body);
    pen.save();
    pen.clip(new Path2D(body[0]));
    for (const marking of markings) trace(marking);
    pen.restore();
    if (!body[2]) trace([body[0], INK, OUTLINE]);
  }
}
