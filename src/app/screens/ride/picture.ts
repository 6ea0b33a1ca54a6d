// Draws a ride's ticket as a picture to share. It is the same in both themes.
import { rideNumber } from '../../../engine/ride.ts';
import { t } from '../../../messages/t.ts';
import { star } from '../../../ui/icons.ts';
import { formatDate } from '../../parts/format.ts';
import { carsOf } from '../../parts/train/drawing.ts';
import { liveryOf } from '../../parts/train/liveries.ts';
import { mostStarsOf, type Ride, type Stop } from '../../round/ride.ts';
import { catalogue } from '../../shell/catalogue.ts';
import { settings } from '../../state/settings.svelte.ts';

type Pen = CanvasRenderingContext2D;

/** The picture is laid out on a square of this side, and drawn three times as large. */
const SIDE = 360;
const SCALE = 3;
const EDGE = 20;
const TEAR = 106;
const ROW = 38;
const FIRST_STOP = TEAR + 26;

const inks = {
  ground: '#1b1d24',
  paper: '#faf7f2',
  faint: '#d9d2c4',
  muted: '#585a63',
  stamp: '#b3261e',
  gold: '#ffc531',
  goldEdge: '#a86f00',
};

const isMirrored = () => document.dir === 'rtl';

/** Where a distance from the start of a line of text falls. */
const across = (x: number) => (isMirrored() ? SIDE - x : x);

export async function drawRide(canvas: HTMLCanvasElement, ride: Ride): Promise<void> {
  await document.fonts.ready;
  canvas.width = canvas.height = SIDE * SCALE;
  const pen = canvas.getContext('2d')!;
  const family = getComputedStyle(canvas).getPropertyValue('--sign');
  const write = (text: string, x: number, y: number, size: number, ink: string, room: number) => {
    pen.font = `600 ${size}px ${family}`;
    pen.fillStyle = ink;
    pen.fillText(text, x, y, room);
  };
  pen.scale(SCALE, SCALE);
  pen.lineCap = pen.lineJoin = 'round';
  pen.textAlign = isMirrored() ? 'right' : 'left';
  drawPaper(pen, ride);

  const date = formatDate(ride.date, { weekday: 'long', day: 'numeric', month: 'long' });
  write(t('ride.number', { number: rideNumber(ride.date) }), across(38), 58, 13, inks.muted, 210);
  write(date, across(38), 82, 20, inks.ground, 210);
  for (const [index, stop] of ride.stops.entries()) {
    const y = FIRST_STOP + index * ROW;
    drawStop(pen, stop, y);
    write(t(stop.game.name), across(82), y + 6, 18, inks.ground, 150);
  }

  drawTrain(pen);

  pen.translate(across(293), 67);
  pen.rotate(0.16);
  pen.textAlign = 'center';
  pen.strokeStyle = inks.stamp;
  pen.lineWidth = 2.5;
  pen.stroke(circle(0, 0, 29));
  write(`${ride.stars}`, 0, 4, 26, inks.stamp, 44);
  write(t('ride.outOf', { most: mostStarsOf(ride) }), 0, 17, 10, inks.stamp, 40);
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function drawPaper(pen: Pen, { stops }: Ride) {
  const inside = SIDE - 2 * EDGE;
  pen.fillStyle = inks.ground;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.save();
  pen.roundRect(EDGE, EDGE, inside, inside, 16);
  pen.clip();
  pen.fillStyle = inks.paper;
  pen.fill();
  for (const [index, { colour }] of catalogue.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(EDGE + (index * inside) / catalogue.length, EDGE, inside, 10);
  }
  pen.strokeStyle = inks.faint;
  pen.lineWidth = 6;
  pen.stroke(new Path2D(`M${across(54)} ${FIRST_STOP}v${ROW * (stops.length - 1)}`));
  pen.lineWidth = 2;
  pen.setLineDash([4, 6]);
  pen.stroke(new Path2D(`M0 ${TEAR}h${SIDE}`));
  pen.restore();
  pen.fillStyle = inks.ground;
  for (const x of [EDGE, SIDE - EDGE]) pen.fill(circle(x, TEAR, 9));
}

/** The player's train, on a rail along the foot of the ticket. */
function drawTrain(pen: Pen) {
  const livery = liveryOf(settings.current.livery);
  pen.save();
  pen.translate(across(308), SIDE - EDGE - 7);
  pen.scale(isMirrored() ? -1 : 1, 1);
  pen.fillStyle = inks.faint;
  pen.fillRect(-278, 0, 300, 2);
  Object.assign(pen, { strokeStyle: inks.muted, lineWidth: 1.2 });
  for (const { behind, shapes } of carsOf(livery, 4)) {
    for (const { d, fill } of shapes) {
      const path = new Path2D();
      path.addPath(new Path2D(d), { e: -behind });
      if (fill === livery.body) pen.stroke(path);
      pen.fillStyle = fill!;
      pen.fill(path);
    }
  }
  pen.restore();
}

function drawStop(pen: Pen, { game, stars }: Stop, y: number) {
  /** Draws a path from the icons' 24×24 grid around a point. */
  function icon(path: string, x: number, scale: number, stroke: string, fill?: string) {
    pen.save();
    pen.transform(scale, 0, 0, scale, x - 12 * scale, y - 12 * scale);
    Object.assign(pen, { strokeStyle: stroke, fillStyle: fill, lineWidth: fill ? 1.6 : 2 });
    if (fill) pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
    pen.restore();
  }

  pen.fillStyle = game.colour;
  pen.fill(circle(across(54), y, 15.5));
  icon(game.icon, across(54), 0.8, inks.paper);
  for (const index of [0, 1, 2]) {
    const x = across(257 + 27 * index);
    if (index < (stars ?? 0)) icon(star, x, 1.1, inks.goldEdge, inks.gold);
    else icon(star, x, 0.85, inks.faint, inks.faint);
  }
}
