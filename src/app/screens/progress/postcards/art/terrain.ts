// Hills, mountains and water.
import { box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import type { Piece } from '../card.ts';
import { faint, mix, seenIn, SHADE, SNOW } from './colours.ts';
import { fade, HEIGHT, WIDTH, type Place, type Sheet } from './sheet.ts';
import { pill } from './sky.ts';

/** The height of the ground at each x. */
export type Slope = (x: number) => number;

/** A smooth curve through heights that are evenly spaced across the card, each moved a little. */
export function slopeOf(sheet: Sheet, usual: number[], play = 5): Slope {
  const heights = usual.map((y) => y + sheet.between(-play, play));
  const at = (index: number) => heights[Math.max(0, Math.min(heights.length - 1, index))]!;
  return (x) => {
    const along = (x / WIDTH) * (heights.length - 1);
    const [index, t] = [Math.floor(along), along - Math.floor(along)];
    const [a, b, c, d] = [at(index - 1), at(index), at(index + 1), at(index + 2)];
    // Catmull-Rom.
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
}

const STEP = 6;

const along = (slope: Slope) =>
  times(WIDTH / STEP + 3, (at) => `${at ? 'L' : 'M'}${STEP * (at - 1)} ${slope(STEP * (at - 1))}`);

interface Land {
  piece: Piece;
  colour: string;
  depth: number;
  /** Where it ends, at a waterline. */
  foot?: number;
}

/** Distant land pales towards its foot, and near land darkens. */
export function land(sheet: Sheet, heights: number[], { piece, colour, depth, foot }: Land): Slope {
  const curve = slopeOf(sheet, heights);
  const end = foot ?? HEIGHT + 4;
  const slope: Slope = (x) => Math.min(end, curve(x));
  const top = Math.min(...heights);
  const low = depth > 0.25 ? mix(colour, '#ffffff', 0.3) : mix(colour, '#1d3f5a', 0.22);
  const d = `${along(slope)}V${end}H${-STEP}z`;
  sheet.put(piece, [fade(d, top, Math.min(end, top + 110), colour, low)], { depth });
  return slope;
}

/** Rows of a crop that follow a hill down from its crest. */
export function furrows(sheet: Sheet, piece: Piece, slope: Slope, colour: string, depth: number) {
  const tilt = sheet.pick([-1, 1]) * sheet.between(0.004, 0.008);
  const row = (at: number) => along((x) => slope(x) + (at + 1) * (8 + at + tilt * (x - 300) * 2));
  sheet.put(piece, [line(faint(colour, 0.55), 2.5, times(7, row))], { depth });
}

/** A mountain with a lit face, a shaded face and a cap of snow. It stands on y. */
export function peak(sheet: Sheet, tall: number, place: Place): void {
  const wide = tall * sheet.between(1.05, 1.3);
  const point = (x: number, y: number) => `${x * wide} ${(y - 1) * tall}`;
  const rough = () => sheet.between(-0.04, 0.04);
  const [left, right] = [point(-0.22, 0.27 + rough()), point(0.2, 0.2 + rough())];
  const [leftLow, rightLow] = [point(-0.4, 0.42), point(0.36, 0.44)];
  const top = point(0, 0);
  const spine = [point(0.05, 0.2), point(-0.04, 0.36), point(0.14, 0.58), point(0.05, 0.72)];
  const shoulder = point(0.56, 0.56 + rough());
  const snowline = [0.24, 0.17, 0.06, -0.04, -0.16, -0.21].map((x, at) =>
    point(x, (at % 2 ? 0.52 : 0.35) + rough() + (sheet.snowy ? 0.2 : 0)),
  );
  const face = `${top} ${right} ${rightLow}`;
  const rock = `M${point(-1, 1)} ${leftLow} ${left} ${face} ${shoulder} ${point(1, 1)}z`;
  sheet.put(
    'horizon',
    [
      fade(rock, -tall, 0, '#6f7fb0', '#a9bbd6'),
      fill('#ffffff', `M${leftLow} ${left} ${face} ${snowline.join(' ')}z`),
      fill(
        '#26307a48',
        `M${face} ${shoulder} ${point(1, 1)} ${point(0.3, 1)} ${spine.reverse().join(' ')}z`,
      ),
    ],
    place,
  );
}

/** A flat-topped rock of the desert. */
export function mesa(sheet: Sheet, piece: Piece, wide: number, tall: number, place: Place): void {
  const [cliff, skirt] = [0.5 * tall, 0.9 * tall];
  const side = `l5 5 3 ${cliff - 5}q${skirt / 3} ${0.35 * tall} ${skirt} ${tall - cliff}`;
  const d = `M${-wide - skirt - 8} 0q${0.67 * skirt} ${-0.15 * tall} ${skirt} ${cliff - tall}l3 ${5 - cliff} 5-5H${wide}${side}z`;
  const cracks = times(Math.ceil(wide / 7), () => {
    return `M${sheet.between(-wide, wide)} ${sheet.between(6, 14) - tall}v${sheet.between(0.2, 0.7) * cliff}`;
  });
  sheet.put(
    piece,
    [
      fade(d, -tall, 0, '#c8573a', '#d9764a', '#efab6c'),
      fill(
        SHADE,
        `M${0.45 * wide} ${-tall}H${wide}${side}H${0.9 * wide}L${0.35 * wide} ${cliff - tall}z`,
      ),
      line('#7a2e2a40', 1.4, `${cracks}M${-wide - 7} ${cliff - tall}H${wide + 7}`),
    ],
    place,
  );
}

/** A steep hill of limestone, with bushes on its ledges. */
export function crag(sheet: Sheet, tall: number, place: Place): void {
  const wide = tall * sheet.between(0.4, 0.5);
  const heights = [
    0,
    0.1,
    sheet.between(0.4, 0.6),
    0.62,
    0.96,
    0.98,
    sheet.between(0.7, 0.85),
    0.3,
    0.1,
    0,
  ];
  const outline = slopeOf(sheet, heights, 0.02);
  const point = (x: number) =>
    [wide * 1.25 * (x / 300 - 1), -tall * Math.max(0, outline(x))] as const;
  const edge = (from: number) => times(61 - from, (at) => ` ${point(10 * (from + at)).join(' ')}`);
  const bush = (x: number) => oval(point(x)[0], point(x)[1] + 4, sheet.between(3.5, 6));
  const rock = sheet.snowy ? '#6f8fb8' : '#3f8f84';
  const leaf = sheet.snowy ? '#ffffff' : mix(sheet.growth.ground[1], rock, 0.3);
  const cracks = times(
    5,
    () => `M${sheet.between(-0.25, 0.3) * wide} ${-sheet.between(0.4, 0.8) * tall}v${tall / 6}`,
  );
  sheet.put(
    'horizon',
    [
      fade(`M${edge(0)}z`, -tall, 0, rock, rock, mix(rock, '#e6f3ee', 0.6)),
      fade(
        `M${edge(33)}H${0.3 * wide}q${-0.3 * wide} ${-tall / 3} 0 ${-0.6 * tall}z`,
        -tall,
        0,
        SHADE,
        faint(SHADE, 0),
      ),
      line('#ffffff28', 1.6, cracks),
      fill(
        leaf,
        times(17, (at) => bush(130 + 17 * at)),
      ),
    ],
    { ...place, flipped: sheet.pick([true, false]) },
  );
}

export function volcano(sheet: Sheet, place: Place): void {
  const right = 'l9 4 8-2 9 1C60-110 120-40 260 0';
  sheet.put(
    'horizon',
    [
      fade(
        `M-260 0C-120-40-62-108-22-160l10-2 8 1${right}z`,
        -160,
        0,
        '#8a6488',
        '#5f7f8c',
        '#58a878',
      ),
      fill(SHADE, `M-4-161${right}H70L34-62l8-14-30-44z`),
      line('#ffffff30', 2, 'M-17-150q-12 36-42 68M-6-146q-3 30-16 58M-62-62q-20 22-48 36'),
      fill(SNOW, 'M-22-160h44l28 44-22-10-10 18-16-20-18 16-8-16-26 12z'),
    ],
    place,
  );
}

/** Still water from a waterline down, which mirrors whatever is on the sheet so far. */
export function water(sheet: Sheet, y: number, colour: string, sunX: number, murk = 0.5): void {
  const { light } = sheet;
  const deep = mix(seenIn(light, colour, 0), light.sky[0], light.strength);
  const d = box(0, y, WIDTH, HEIGHT - y);
  const above = [...sheet.marks];
  sheet.put('valley', [fill(colour, d)]);
  sheet.reflect(above, y);
  const shallows = faint(mix(deep, light.sky[2], 0.25 + light.strength / 2), murk);
  const ripples = times(34, () => {
    const down = sheet.between(0, 1) ** 1.5;
    return pill(
      sheet.between(-20, WIDTH),
      y + 3 + down * (HEIGHT - y),
      10 + 44 * down,
      0.4 + 0.6 * down,
    );
  });
  sheet.wash('valley', [
    fade(d, y, HEIGHT, shallows, faint(deep, murk + 0.25)),
    fill(faint(light.highlight, 0.35), ripples, box(0, y, WIDTH, 1)),
  ]);
  const glitter = times(16, (row) => {
    const length = sheet.between(8, 26) + 2 * row;
    return pill(sunX - length / 2 + sheet.between(-9, 9), y + 5 + row * (4 + row / 5), length, 0.9);
  });
  sheet.wash('sun', [fade(glitter, y, y + 125, faint(light.disc, 0.8), faint(light.disc, 0.1))]);
}
