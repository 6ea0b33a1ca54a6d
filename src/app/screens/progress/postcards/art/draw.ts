// Draws a postcard on a canvas: its painted pieces in colour, and the rest as a pencil sketch.
import { PIECES, type Card, type Piece } from '../card.ts';
import { compose } from './landscapes.ts';
import { colourOf, HEIGHT, WIDTH, type Figure, type Gradient } from './sheet.ts';

type Pen = CanvasRenderingContext2D;

const PAPER = '#fbf6ea';
const PENCIL = '#b5ab99';

/**
 * Makes a function that draws a card at a width. `pieces` of it are painted, and its train has
 * `toGo` of the way to go, from 1 out of sight to 0 where it stops.
 */
export function painterOf(card: Card) {
  const marks = compose(card).map(({ sprite, ...mark }) => ({
    ...mark,
    figures: sprite.map((figure) => [figure, new Path2D(figure.d)] as const),
  }));
  return (pen: Pen, width: number, pieces: number, toGo = 0): void => {
    const isPainted = (piece: Piece) => PIECES.indexOf(piece) < pieces;
    pen.save();
    pen.scale(width / WIDTH, width / WIDTH);
    if (card.mirrored) pen.transform(-1, 0, 0, 1, WIDTH, 0);
    pen.beginPath();
    pen.rect(0, 0, WIDTH, HEIGHT);
    pen.clip();
    pen.fillStyle = PAPER;
    pen.fill();
    pen.lineCap = pen.lineJoin = 'round';
    for (const { piece, figures, x, y, scaleX, scaleY, wash, reflected } of marks) {
      const inColour = isPainted(piece) && (!reflected || isPainted('valley'));
      if (!inColour && wash) continue;
      pen.save();
      pen.transform(scaleX, 0, 0, scaleY, piece === 'train' ? x - toGo * WIDTH : x, y);
      for (const [figure, path] of figures) {
        if (inColour) paint(pen, figure, path);
        else sketch(pen, figure, path, 1.5 / scaleY);
      }
      pen.restore();
    }
    pen.restore();
  };
}

function gradientOf(pen: Pen, gradient: Gradient) {
  const { colours } = gradient;
  const made =
    'radius' in gradient
      ? pen.createRadialGradient(0, 0, 0, 0, 0, gradient.radius)
      : pen.createLinearGradient(0, gradient.from, 0, gradient.to);
  for (const [at, colour] of colours.entries())
    made.addColorStop(at / (colours.length - 1), colour);
  return made;
}

function paint(pen: Pen, { fill, stroke, width = 1 }: Omit<Figure, 'd'>, path: Path2D) {
  if (fill) {
    pen.fillStyle = typeof fill === 'string' ? fill : gradientOf(pen, fill);
    pen.fill(path);
  } else if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width });
    pen.stroke(path);
  }
}

/** The paper goes on over the pencil, which leaves only the outer edge of overlapping figures. */
function sketch(pen: Pen, figure: Figure, path: Path2D, pencil: number) {
  const { fill, width = 0 } = figure;
  const isShading = colourOf(figure).length > '#rrggbb'.length;
  if (isShading) return;
  if (!fill && width < 2) return paint(pen, { stroke: PENCIL, width: pencil / 2 }, path);
  paint(pen, { stroke: PENCIL, width: width + pencil }, path);
  paint(pen, fill ? { fill: PAPER } : { stroke: PAPER, width }, path);
}
