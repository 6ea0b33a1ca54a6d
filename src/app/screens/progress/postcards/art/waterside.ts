// The landscapes with open water, each composed from the back to the front.
import { box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import { cottage, hut, sailboat, sampan, skyscraper, streetLamp, townhouse } from './buildings.ts';
import { faint, RED, SHADE, SNOW, WHITE } from './colours.ts';
import { blooms, bough, grass, palm, pine, plant, poplar, reed, tree } from './plants.ts';
import { bowstrings, causeway, railway, trestle, viaduct } from './railway.ts';
import { fade, type Sheet, WIDTH } from './sheet.ts';
import { mist, sky } from './sky.ts';
import { crag, land, peak, volcano, water } from './terrain.ts';
import { bank, BRICK, landmark, near, SAND, village } from './staging.ts';

export function mountains(sheet: Sheet): void {
  const [shore, sunX] = [258, sheet.vary(470, 480, 300, 250)];
  const [pale, mid] = sheet.growth.ground;
  sky(sheet, shore, sunX);
  for (const x of [20, 190, 420, 590])
    peak(sheet, sheet.between(105, 135), { x, y: shore, depth: 0.55 });
  const summits = sheet.vary(
    { 300: 195 },
    { 360: 150, 250: 180 },
    { 470: 190 },
    { 540: 150, 410: 200 },
  );
  for (const [x, tall] of Object.entries(summits))
    peak(sheet, tall, { x: Number(x), y: shore, depth: 0.15 });
  mist(sheet, shore);
  const far = land(sheet, [262, 262, 262, 252, 236, 222, 208], {
    piece: 'hills',
    colour: pale,
    depth: 0.22,
    foot: shore,
  });
  plant(sheet, [pine], far, { from: 440, to: 600, count: 13, size: 0.5, depth: 0.25 });
  village(sheet, cottage, () => shore - 9, [390, 560], 0.8, 5);
  landmark(sheet, 125, 212, 1.1);
  const knoll = land(sheet, [214, 208, 222, 262, 275, 275, 275, 275], {
    piece: 'hills',
    colour: mid,
    depth: 0.1,
    foot: shore,
  });
  plant(sheet, [pine, pine, tree], (x) => Math.min(shore - 14, knoll(x) + 18), {
    from: 0,
    to: 220,
    count: 13,
    size: 0.6,
    depth: 0.1,
    spread: 11,
  });
  water(sheet, shore, '#2a8fb8', sunX);
  railway(
    sheet,
    sheet.vary(viaduct(66, 90), viaduct(100, 90, BRICK), bowstrings(RED, 40), viaduct(46, 90)),
    316,
    440,
    1.05,
  );
  bank(sheet, [345, 368, 402, 420, 410, 378, 350], blooms(sheet), [0, 170]);
  near(sheet, pine, 578, 392, 3.4);
  near(sheet, pine, 528, 408, 2.2);
}

export function coast(sheet: Sheet): void {
  const [horizon, sunX] = [222, sheet.vary(150, 90, 220)];
  const [pale, mid] = sheet.growth.ground;
  sky(sheet, horizon, sunX);
  land(sheet, [204, 216, 235, 230, 198, 186, 200, 190], {
    piece: 'horizon',
    colour: '#5f8fa8',
    depth: 0.5,
    foot: horizon,
  });
  mist(sheet, horizon);
  water(sheet, horizon, '#1287b8', sunX, 0.66);
  sheet.put('touches', sailboat(sheet), { x: 215, y: 246, size: 0.55, depth: 0.15 });
  sheet.put('touches', sailboat(sheet), { x: 78, y: 274, size: 0.95 });
  landmark(sheet, 420, 178, 1.15);
  sheet.put(
    'hills',
    [
      fill('#ffffff90', oval(460, 277, 165, 5), oval(290, 268, 26, 3)),
      fade(
        'M318 276l14-34 6-2 5-38 12-20 245-12v108zM276 268l6-26 9-7 8 12 5 21z',
        180,
        280,
        '#f6e6c8',
        '#c9a584',
      ),
      fill(
        SHADE,
        'M372 190l-8 44 6 42h16l-4-50zM430 196l-4 80h24l-8-44zM500 200l6 76h20l-12-50zM291 235l8 12 5 21h-12z',
      ),
      fade('M346 192q2-14 30-15 110-8 224-22v122h-30q-30-52-90-68t-134-17z', 160, 280, pale, mid),
    ],
    { depth: 0.08 },
  );
  plant(sheet, [tree, poplar], () => 168, { from: 500, to: 600, count: 5, size: 0.7, depth: 0.1 });
  village(sheet, cottage, () => 190, [490, 600], 0.85);
  village(sheet, cottage, () => 214, [525, 610], 0.9);
  village(sheet, cottage, () => 240, [560, 615], 0.95);
  railway(
    sheet,
    sheet.vary(viaduct(50, 60, BRICK), causeway(30), viaduct(75, 60), trestle(60)),
    322,
    385,
  );
  land(sheet, [372, 366, 374, 372, 362, 350], {
    piece: 'foreground',
    colour: sheet.snowy ? WHITE : SAND,
    depth: 0,
  });
  bank(sheet, [352, 378, 410, 420, 400, 372, 356], blooms(sheet), [440, 600]);
  for (const x of [14, 44, 80]) near(sheet, grass, x, 378 + x / 4, 1.7);
}

export function river(sheet: Sheet): void {
  const [shore, sunX] = [276, sheet.vary(250, 300, 220)];
  sky(sheet, shore, sunX);
  for (let x = 10; x < WIDTH; x += 72)
    crag(sheet, sheet.between(85, 135), { x, y: shore, depth: 0.62 });
  for (const [x, tall] of [
    [370, 140],
    [40, 205],
    [130, 140],
    [570, 160],
  ] as const)
    crag(sheet, tall * sheet.between(0.9, 1.1), { x, y: shore, depth: 0.22 });
  mist(sheet, shore);
  landmark(sheet, 462, 214, 1.1);
  const hill = land(sheet, [262, 268, 285, 285, 250, 211, 214, 240], {
    piece: 'hills',
    colour: sheet.growth.ground[1],
    depth: 0.1,
    foot: shore,
  });
  plant(sheet, [tree], (x) => hill(x) + 10, {
    from: 370,
    to: 600,
    count: 10,
    size: 0.7,
    depth: 0.08,
    spread: 16,
  });
  const bridge = viaduct(sheet.vary(54, 46, 40), 36, sheet.vary(BRICK, '#f0e4d0'));
  railway(sheet, bridge, shore - 36, 350, 0.95);
  water(sheet, shore, '#2f9c98', sunX, 0.34);
  for (const x of [520, 556, 590])
    sheet.put('houses', hut(sheet), { x, y: x / 4 + 166, size: 1.25 });
  sheet.put('touches', sampan, { x: 380, y: 356, size: 1.5 });
  bank(sheet, [364, 380, 412, 430, 430, 420, 396], [reed, reed], [0, 150]);
  bough(sheet);
}

export function city(sheet: Sheet): void {
  const [quay, sunX] = [262, 330];
  const street = () => quay - 6;
  sky(sheet, quay, sunX);
  plant(sheet, [skyscraper], street, {
    from: 0,
    to: 600,
    count: 22,
    size: 0.8,
    depth: 0.65,
    spread: 2,
    piece: 'horizon',
  });
  mist(sheet, quay);
  plant(sheet, [skyscraper], street, {
    from: 370,
    to: 600,
    count: 7,
    size: 1.25,
    depth: 0.25,
    spread: 2,
    piece: 'hills',
  });
  landmark(sheet, 160, quay - 18, 1.55);
  plant(sheet, [townhouse], street, {
    from: 250,
    to: 610,
    count: 16,
    size: 1.05,
    depth: 0.08,
    spread: 1,
    piece: 'houses',
  });
  plant(sheet, [townhouse], street, {
    from: -10,
    to: 80,
    count: 4,
    size: 1.05,
    depth: 0.08,
    spread: 1,
    piece: 'houses',
  });
  plant(sheet, [tree], street, { from: 70, to: 260, count: 9, size: 0.6, depth: 0.08, spread: 1 });
  sheet.put('hills', [fill('#b9a692', box(0, quay - 6, WIDTH, 6))]);
  water(sheet, quay, '#2a74a8', sunX);
  railway(sheet, bowstrings(sheet.pick([RED, '#2f8f86', WHITE]), 30), 328, 430, 1.05);
  const railings = `M0 378H${WIDTH}M0 384H${WIDTH}${times(50, (at) => `M${12 * at + 6} 384v18`)}`;
  sheet.put('foreground', [line('#2b2f42', 2, railings), line(SNOW, 2.5, `M0 376H${WIDTH}`)]);
  for (const x of [42, 558]) sheet.put('foreground', streetLamp, { x, y: 298, size: 1.75 });
}

export function island(sheet: Sheet): void {
  const [shore, sunX] = [252, sheet.vary(215, 60, 235)];
  sky(sheet, shore, sunX);
  volcano(sheet, { x: 390, y: shore, size: sheet.vary(1.05, 0.85, 0.95), depth: 0.22 });
  landmark(sheet, 130, 224, 1.1);
  const hill = land(sheet, [262, 222, 222, 242, 240, 236, 232, 236], {
    piece: 'hills',
    colour: '#4fae5c',
    depth: 0.1,
    foot: shore,
  });
  land(sheet, [262, 252, 246, 246, 245, 244], {
    piece: 'hills',
    colour: SAND,
    depth: 0.05,
    foot: shore,
  });
  plant(sheet, [palm], hill, { from: 200, to: 440, count: 10, size: 0.55, depth: 0.1 });
  plant(sheet, [palm], hill, { from: 40, to: 80, count: 2, size: 0.8, depth: 0.1 });
  village(sheet, hut, () => shore - 3, [250, 400], 0.9, 2);
  water(sheet, shore, '#12b5b8', sunX, 0.6);
  sheet.put('touches', sailboat(sheet), { x: 70, y: 276, size: 0.7 });
  railway(sheet, sheet.vary(causeway(26), bowstrings(WHITE, 26)), 312, 400);
  land(sheet, [412, 398, 380, 366, 350], {
    piece: 'foreground',
    colour: faint('#ffffff', 0.6),
    depth: 0,
  });
  bank(sheet, [425, 408, 388, 372, 358], blooms(sheet), [470, 600], SAND);
  near(sheet, palm, 590, 404, 5, true);
}
