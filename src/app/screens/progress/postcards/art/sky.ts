// The sky, and the weather in it and in front of everything.
import { box, fill, line, oval, times } from '../../../../parts/drawing.ts';
import { faint, GOLD, mix, RED, SLATE, WHITE, WOOD } from './colours.ts';
import { fade, HEIGHT, WIDTH, type Figure, type Sheet, type Sprite } from './sheet.ts';

export const glow = (colour: string, radius: number, opacity: number): Figure => ({
  d: oval(0, 0, radius),
  fill: { colours: [opacity, opacity / 3, 0].map((share) => faint(colour, share)), radius },
});

/** Paints down to `horizon`, with the sun or the moon above `sunX`. */
export function sky(sheet: Sheet, horizon: number, sunX: number): void {
  const { light, card } = sheet;
  const overcast = { shower: 0.25, snow: 0.2, mist: 0.2 }[card.weather as string] ?? 0;
  const colours = light.sky.map((colour) => mix(colour, light.haze, overcast));
  sheet.wash('sky', [fade(box(0, 0, WIDTH, horizon + 1), 0, horizon - 15, ...colours)]);
  if (light.dark) stars(sheet, horizon);
  if (card.light === 'night' && sheet.snowy) aurora(sheet);
  if (card.weather === 'shower' && !light.dark)
    rainbow(sheet, sunX < WIDTH / 2 ? 470 : 130, horizon);
  const sunY = horizon * (1 - light.height);
  disc(sheet, sunX, sunY);
  clouds(sheet, horizon, (x, y) => Math.hypot((x - sunX) / 2, y - 15 - sunY) > 42);
  if (card.weather === 'clear' && !light.dark) balloons(sheet, sunX);
  else if (!light.dark) birds(sheet, sunX);
}

function stars(sheet: Sheet, horizon: number) {
  const somewhere = () =>
    [sheet.between(0, WIDTH), horizon * sheet.between(0, 0.8) ** 1.4] as const;
  const sparkle = () => `M${somewhere().join(' ')}q0 4 4 4q-4 0-4 4q0-4-4-4q4 0 4-4z`;
  const dots = times(90, () => oval(...somewhere(), sheet.between(0.4, 1.1)));
  sheet.wash('sky', [fill('#ffffffb0', dots), fill('#fff6d8', times(7, sparkle))]);
  if (sheet.card.weather !== 'clear') return;
  const meteor = fade('M0 0l70-26-69 28z', 0, -26, '#ffffff', '#ffffff00');
  sheet.wash('touches', [meteor], { x: sheet.between(220, 300), y: 56 });
}

function aurora(sheet: Sheet) {
  const phase = sheet.between(0, 6);
  for (let x = 0; x < WIDTH; x += 5) {
    const y = 105 + 26 * Math.sin(x / 75 + phase) + 9 * Math.sin(x / 27);
    const tall = sheet.between(70, 100);
    const colours = ['#a678f000', '#5fd9c030', '#6dffb860', '#6dffb800'];
    sheet.wash('sky', [fade(box(0, -tall, 10, tall), -tall, 0, ...colours)], { x, y });
  }
}

function rainbow(sheet: Sheet, x: number, horizon: number) {
  const bands = ['#ff6b6b', '#ffb04d', '#fff07a', '#7fe08f', '#6ab8ff', '#a88cf5'].map(
    (colour, band) => {
      const radius = 190 - 6 * band;
      return line(
        faint(colour, 0.55),
        6,
        `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`,
      );
    },
  );
  sheet.wash('touches', bands, { x, y: horizon });
}

function disc(sheet: Sheet, x: number, y: number) {
  const { disc, dark, height } = sheet.light;
  const radius = dark ? 22 : 50 - 36 * height;
  const rings = [1.45, 2].map((ring) =>
    fill(faint(disc, dark ? 0.05 : 0.14), oval(0, 0, ring * radius)),
  );
  sheet.wash('sun', [glow(disc, radius * 4, dark ? 0.25 : 0.6), ...rings], { x, y });
  const isCrescent = sheet.card.light === 'dusk';
  const d = isCrescent ? 'M4-20A20 20 0 1 0 19 9 17 17 0 0 1 4-20z' : oval(0, 0, radius);
  sheet.marks.push({ piece: 'sun', sprite: [fill(disc, d)], x, y, scaleX: 1, scaleY: 1 });
  if (!dark || isCrescent) return;
  const craters = [oval(-7, -6, 5), oval(8, 5, 3.5), oval(-3, 11, 2.5), oval(7, -10, 2)];
  sheet.wash('sun', [fill('#c9c6b866', ...craters)], { x, y });
}

function clouds(sheet: Sheet, horizon: number, isFree: (x: number, y: number) => boolean) {
  const { cloud, height, dark } = sheet.light;
  const count = { clear: 2, clouds: 6, shower: 5 }[sheet.card.weather as string] ?? 4;
  const start = sheet.between(0, WIDTH);
  for (let index = 0; index < count; index++) {
    const place = {
      x: (start + index * 0.62 * WIDTH) % WIDTH,
      y: 62 + (horizon - 150) * (index / count) + sheet.between(-8, 8),
      size: sheet.between(0.85, 1.15) - 0.5 * (index / count),
      flipped: sheet.pick([true, false]),
    };
    const isFlat = dark ?? (height < 0.45 || sheet.card.weather === 'mist');
    const figure = isFlat
      ? fade(streaks(sheet), -12, 12, faint(cloud[1], 0.75), faint(cloud[0], 0.85))
      : fade(heap(sheet), -34, 4, cloud[0], cloud[0], cloud[1]);
    if (isFree(place.x, place.y)) sheet.wash('sky', [figure], place);
  }
}

/** A bar with round ends. */
export const pill = (x: number, y: number, length: number, radius: number): string =>
  `M${x} ${y - radius}h${length}a1 1 0 0 1 0 ${2 * radius}h${-length}a1 1 0 0 1 0 ${-2 * radius}z`;

const streaks = (sheet: Sheet) =>
  times(3, (row) => pill(sheet.between(-80, -20), 7 * row - 7, sheet.between(60, 120), 4));

const heap = (sheet: Sheet) =>
  pill(-56, -5, 116, 5) +
  [10, 17, 23, 15, 10]
    .map((usual, at) => {
      const radius = usual * sheet.between(0.85, 1.15);
      return oval(21 * at - 41, -radius, radius);
    })
    .join('') +
  box(-41, -12, 84, 12);

const balloon = (colour: string): Sprite => [
  line(WOOD, 0.7, 'M-4 22l1.5 7M4 22l-1.5 7'),
  fill(WOOD, box(-3, 28, 6, 5)),
  fill(colour, 'M-4 23C-30 0-17-19 0-19S30 0 4 23z'),
  fill(WHITE, 'M-2.5 23C-17 0-11-19 0-19S17 0 2.5 23z'),
  fill(colour, 'M-1 23C-6 0-5-19 0-19S6 0 1 23z'),
];

function balloons(sheet: Sheet, sunX: number) {
  const side = sunX < WIDTH / 2 ? 1 : -1;
  sheet.put('touches', balloon(RED), { x: sunX + side * 110, y: 56, size: 1.1 });
  sheet.put('touches', balloon(GOLD), { x: sunX + side * 165, y: 38, size: 0.55, depth: 0.2 });
  sheet.put('touches', balloon(SLATE), { x: sunX - side * 70, y: 42, size: 0.4, depth: 0.3 });
}

function birds(sheet: Sheet, sunX: number) {
  const bird = [fill('#27304a', 'M0 0Q-4-5-9-3-4-3 0 2 4-3 9-4 4-5 0 0z')];
  for (let index = 0; index < 5; index++) {
    const [x, y] = [sunX - 90 + 19 * index, 78 - 7 * index + sheet.between(-12, 12)];
    sheet.put('touches', bird, { x, y, size: sheet.between(0.55, 1), depth: 0.2 });
  }
}

/** A band of mist that lies at a height, on a card whose weather has it. */
export function mist(sheet: Sheet, y: number): void {
  if (sheet.card.weather !== 'mist') return;
  const pale = mix(sheet.light.haze, sheet.light.highlight, 0.65);
  const band = fade(box(0, y - 56, WIDTH, 56), y - 56, y, faint(pale, 0), faint(pale, 0.7));
  const wisps = times(6, (at) => pill(105 * at - 30, y - sheet.between(12, 60), 85, 3.5));
  sheet.wash('touches', [band, fill(faint(pale, 0.4), wisps)]);
}

/** Whatever falls or blows in front of the whole scene. */
export function weather(sheet: Sheet): void {
  const scatter = (count: number, draw: (x: number, y: number) => string) =>
    times(count, () => draw(sheet.between(0, WIDTH), sheet.between(0, HEIGHT)));
  const { weather } = sheet.card;
  if (weather === 'snow') {
    const flakes = (count: number, radius: number) => scatter(count, (x, y) => oval(x, y, radius));
    sheet.wash('touches', [fill('#ffffffb0', flakes(170, 1)), fill('#ffffffe0', flakes(50, 2))]);
  } else if (weather === 'shower') {
    const drops = scatter(130, (x, y) => `M${x} ${y}l-4 13`);
    sheet.wash('touches', [line('#ffffff55', 0.9, drops)]);
  } else if (weather === 'breeze') {
    const leaf = (x: number, y: number) => {
      const [dx, dy] = [sheet.between(4, 8), sheet.between(-5, 5)];
      return `M${x} ${y}a6 6 0 0 1 ${dx} ${dy}a6 6 0 0 1 ${-dx} ${-dy}z`;
    };
    const [pale, deep] = sheet.growth.leaves.map((colour) => faint(colour, 0.95));
    sheet.put('touches', [fill(pale!, scatter(24, leaf)), fill(deep!, scatter(20, leaf))]);
  }
}
