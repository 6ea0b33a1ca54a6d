// The landscapes of dry land, each composed from the back to the front.
import { box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import { adobe, cottage, deer, sheep, snowman } from './buildings.ts';
import { mix, PINE, RED, SHADE, WHITE, WOOD } from './colours.ts';
import { blooms, cactus, grass, palm, pine, plant, poplar, tree, tulip } from './plants.ts';
import { embankment, railway, steelArch, trestle, viaduct } from './railway.ts';
import { fade, HEIGHT, type Sheet, WIDTH } from './sheet.ts';
import { mist, sky } from './sky.ts';
import { furrows, land, mesa } from './terrain.ts';
import { bank, landmark, near, SAND, village } from './staging.ts';

export function farmland(sheet: Sheet): void {
  const [pale, mid, deep] = sheet.growth.ground;
  const crop = sheet.snowy
    ? pale
    : ({ spring: '#f6df4a', summer: '#f2c64e' }[sheet.card.season as string] ?? '#c9743a');
  sky(sheet, 230, sheet.vary(130, 240, 90));
  land(sheet, [196, 176, 196, 184, 168, 186], { piece: 'horizon', colour: '#5c8fae', depth: 0.55 });
  const far = land(sheet, [200, 212, 196, 208, 220, 196], {
    piece: 'horizon',
    colour: mid,
    depth: 0.4,
  });
  plant(sheet, [tree, poplar], far, { from: 0, to: 300, count: 12, size: 0.35, depth: 0.4 });
  mist(sheet, 250);
  landmark(sheet, 425, 204, 1.1);
  const hill = land(sheet, [256, 250, 238, 214, 200, 206, 228], {
    piece: 'hills',
    colour: pale,
    depth: 0.14,
  });
  furrows(sheet, 'hills', hill, deep, 0.25);
  plant(sheet, [poplar], hill, { from: 495, to: 600, count: 6, size: 0.85, depth: 0.1 });
  village(sheet, cottage, hill, [250, 360], 0.85, 14);
  const field = land(sheet, [226, 232, 252, 268, 272, 262], {
    piece: 'valley',
    colour: crop,
    depth: 0.08,
  });
  furrows(sheet, 'valley', field, sheet.snowy ? deep : mix(crop, WOOD, 0.4), 0.1);
  plant(sheet, [tree], field, { from: 10, to: 170, count: 4, size: 0.95, depth: 0.06 });
  railway(sheet, embankment(mid), 304, 450, 1.1);
  const pasture = land(sheet, [322, 318, 320, 316], { piece: 'valley', colour: mid, depth: 0 });
  plant(sheet, [sheep], (x) => pasture(x) + 18, {
    from: 230,
    to: 500,
    count: 6,
    size: 1.4,
    depth: 0,
    spread: 22,
    piece: 'touches',
  });
  sheet.put('foreground', [
    line(
      WHITE,
      3,
      `M0 350l230 34M0 362l230 34${times(7, (at) => `M${10 + 35 * at} ${344 + 5.2 * at}v36`)}`,
    ),
  ]);
  bank(sheet, [376, 384, 394, 388, 370], blooms(sheet), [0, 600]);
  near(sheet, poplar, 582, 392, 4);
  near(sheet, poplar, 540, 396, 2.7);
}

export function desert(sheet: Sheet): void {
  sky(sheet, 250, sheet.vary(300, 250, 330));
  for (const x of [30, 230, 390, 570])
    mesa(sheet, 'horizon', sheet.between(10, 36), sheet.between(36, 62), {
      x,
      y: 244,
      depth: 0.55,
    });
  land(sheet, [240, 238, 242, 238], { piece: 'valley', colour: '#efb878', depth: 0.3 });
  mesa(sheet, 'hills', sheet.between(30, 44), sheet.between(120, 140), {
    x: 85,
    y: 262,
    depth: 0.14,
  });
  mesa(sheet, 'hills', 5, 104, { x: 168, y: 262, depth: 0.14 });
  landmark(sheet, 455, 236, 1.15);
  const dune = land(sheet, [262, 258, 266, 252, 234, 232, 244], {
    piece: 'hills',
    colour: '#f6c880',
    depth: 0.08,
  });
  plant(sheet, [palm], dune, { from: 525, to: 600, count: 3, size: 0.95, depth: 0.08 });
  village(sheet, adobe, (x) => dune(x) + 8, [335, 420], 0.95);
  village(sheet, adobe, (x) => dune(x) + 14, [500, 590], 0.95);
  furrows(
    sheet,
    'valley',
    land(sheet, [290, 310, 330, 312, 290], { piece: 'valley', colour: '#e89a5c', depth: 0.04 }),
    '#f9cf8c',
    0,
  );
  railway(sheet, sheet.vary(trestle(110), viaduct(86, 110, SAND), steelArch(WHITE)), 296, 385);
  const rocks = bank(sheet, [296, 322, 384, 398, 384, 330, 296], [grass], [0, 600], '#c4643c');
  near(sheet, cactus, 56, rocks(56) + 66, 3);
  near(sheet, cactus, 530, rocks(530) + 44, 1.8);
}

export function forest(sheet: Sheet): void {
  const [pool, sunX] = [345, sheet.vary(300, 200, 340, 240)];
  const woods = sheet.snowy ? [pine] : [pine, pine, tree];
  sky(sheet, 215, sunX);
  for (const [heights, depth] of [
    [[130, 150, 178, 170, 140, 150], 0.68],
    [[170, 160, 190, 200, 176, 160], 0.48],
  ] as const) {
    const ridge = land(sheet, [...heights], {
      piece: 'horizon',
      colour: sheet.snowy ? '#b9cfe8' : PINE,
      depth,
    });
    plant(sheet, [pine], ridge, {
      from: 0,
      to: 600,
      count: 40,
      size: 0.85 - depth * 0.8,
      depth,
      spread: 12,
      piece: 'horizon',
    });
  }
  mist(sheet, 250);
  sheet.put(
    'hills',
    [
      fade('M120 250q180-14 360 0v100H120z', 240, pool, '#7f8fa6', '#56688a'),
      line(SHADE, 3, 'M200 270v50M228 290v44M372 280v50M400 296v40M250 262v26'),
    ],
    { depth: 0.2 },
  );
  const current = times(
    16,
    () => `M${sheet.between(274, 326)} ${sheet.between(248, 310)}v${sheet.between(14, 36)}`,
  );
  sheet.put(
    'valley',
    [
      fade(box(0, pool, WIDTH, HEIGHT - pool), pool, HEIGHT, '#7fd0dc', '#2585a8'),
      fade('M274 243h52q8 30 10 104h-72q2-74 10-104z', 243, pool, '#8fd4ea', '#ffffff'),
      line('#ffffffb0', 1.6, `${current}M236 366h44m30 8h60m-110 12h56`),
      fill(
        '#ffffff',
        times(9, (at) => oval(256 + 11 * at, pool, sheet.between(6, 12), 7)),
      ),
    ],
    { depth: 0.05 },
  );
  landmark(sheet, 505, 176, 1.05);
  sheet.put(
    'hills',
    [
      fade(
        'M0 184q80-8 130 26t66 150H0zM600 170q-100-6-140 22t-56 168h196z',
        170,
        360,
        sheet.growth.ground[1],
        mix(sheet.growth.ground[2], PINE, sheet.snowy ? 0.1 : 0.6),
      ),
    ],
    { depth: 0.12 },
  );
  plant(sheet, woods, () => 186, { from: 0, to: 80, count: 5, size: 1, depth: 0.12 });
  plant(sheet, woods, () => 214, { from: 0, to: 130, count: 7, size: 0.7, depth: 0.12 });
  plant(sheet, woods, () => 208, { from: 455, to: 600, count: 8, size: 0.7, depth: 0.12 });
  village(sheet, cottage, (x) => 186 + x / 9, [60, 125], 0.9);
  plant(sheet, woods, () => 176, { from: 560, to: 600, count: 2, size: 1, depth: 0.12 });
  for (const y of [275, 310, 345]) {
    plant(sheet, woods, () => y, {
      from: 0,
      to: y - 160,
      count: 6,
      size: 1,
      depth: 0.1,
      spread: 18,
    });
    plant(sheet, woods, () => y, {
      from: 760 - y,
      to: 600,
      count: 6,
      size: 1,
      depth: 0.1,
      spread: 18,
    });
  }
  railway(
    sheet,
    sheet.vary(steelArch(RED), viaduct(120, 190), steelArch(RED), steelArch(WHITE)),
    226,
    425,
  );
  const slope = bank(sheet, [338, 346, 384, 416, 380, 346, 336], blooms(sheet), [420, 600]);
  sheet.put('touches', deer, { x: 140, y: slope(140) + 10, size: 1.3 });
  near(sheet, pine, 26, 404, 3.3);
}

export function meadows(sheet: Sheet): void {
  const horizon = 262;
  const { ground, flowers } = sheet.growth;
  sky(sheet, horizon, sheet.vary(440, 340, 480));
  const far = land(sheet, [250, 246, 252, 246, 250], {
    piece: 'horizon',
    colour: ground[2],
    depth: 0.5,
  });
  plant(sheet, [tree, poplar], far, {
    from: 0,
    to: 600,
    count: 30,
    size: 0.45,
    depth: 0.5,
    piece: 'horizon',
  });
  mist(sheet, horizon);
  landmark(sheet, 150, 246, 1.6);
  const rise = land(sheet, [256, 244, 246, 260, 262, 260, 258], {
    piece: 'hills',
    colour: ground[1],
    depth: 0.1,
  });
  plant(sheet, [poplar], rise, { from: 500, to: 600, count: 5, size: 1.3, depth: 0.1 });
  plant(sheet, [tree], rise, { from: 0, to: 70, count: 2, size: 1.2, depth: 0.1 });
  village(sheet, cottage, (x) => rise(x) - 4, [250, 380], 1, 2);
  railway(sheet, embankment(ground[1]), 286, 500);
  const strip = (from: number, to: number) =>
    `M${330 + 26 * from} 300H${330 + 26 * to}L${330 + 92 * to} ${HEIGHT}H${330 + 92 * from}z`;
  sheet.put('valley', [fill(ground[2], box(0, 300, WIDTH, 100))]);
  for (let row = -13; row < 11; row++) {
    const colour = row ? flowers.at(row % 3)! : '#6ab8e0';
    sheet.put('valley', [
      fade(strip(row, row + 0.78), 300, HEIGHT, mix(colour, WHITE, 0.3), colour),
    ]);
  }
  bank(sheet, [378, 392, 412, 420, 404, 384], blooms(sheet, tulip), [0, 200]);
  for (const x of [520, 542, 566, 588])
    near(sheet, blooms(sheet, tulip)[0]!, x, 404, sheet.between(1.5, 2));
  if (sheet.snowy) sheet.put('touches', snowman, { x: 90, y: 388, size: 2 });
}
