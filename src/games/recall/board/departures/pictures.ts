/** Each destination's picture, on a 48×48 grid. They differ in outline as well as in colour. */
import type { Shape } from '../../../../engine/contract/entry.ts';
import type { Place } from '../../model/departures.ts';

const INK = '#1b1d24';
const WHITE = '#fffdf7';
const RED = '#e03a32';
const GOLD = '#ffc531';
const BROWN = '#7a4521';
const GRASS = '#3f9d48';
const SEA = '#1769c9';

const sky = (fill: string): Shape => ({ d: 'M0 0h48v48H0z', fill });
const disc = (x: number, y: number, radius: number, fill: string): Shape => ({
  d: `M${x} ${y}h0`,
  stroke: fill,
  width: 2 * radius,
});
const waves = (y: number, fill: string): Shape => ({
  d: `M0 ${y}q4-3 8 0t8 0 8 0 8 0 8 0 8 0V48H0z`,
  fill,
});

export const pictures: Record<Place, readonly Shape[]> = {
  airport: [
    sky('#2f8fe8'),
    { d: 'M5 10h7M3 14h12M35 42h9', stroke: '#a9d5ff', width: 3.5 },
    {
      d: 'M41 7c2 2 0 6-3 9l-5 5 4 17-4 3-7-13-7 6 1 7-3 2-4-8-8-4 2-3 7 1 6-7-13-7 3-4 17 4 5-5c3-3 7-5 9-3z',
      fill: WHITE,
    },
    { d: 'M36 9.5l2.5 2.5', stroke: SEA, width: 2 },
  ],
  beach: [
    sky('#9be3f7'),
    waves(30, '#22a7d8'),
    { d: 'M0 38q24-7 48-1v11H0z', fill: '#ffdb85' },
    { d: 'M21 17l6 25', stroke: BROWN, width: 2.5 },
    { d: 'M3 25C1 4 34-4 41 16z', fill: RED },
    { d: 'M14 22.4C12 14 14 7 18.5 5.4 23 5 28 11 30 18.6z', fill: WHITE },
    disc(39, 40, 4, SEA),
  ],
  castle: [
    sky('#7b4fd6'),
    { d: 'M24 14V3', stroke: WHITE, width: 1.5 },
    { d: 'M24.5 2l10 3.5-10 3.5z', fill: GOLD },
    { d: 'M17 30V12h4v3h1.5v-3h3v3H27v-3h4v18z', fill: '#cfc6ea' },
    { d: 'M5 44V18h4v4h3v-4h4v10h16V18h4v4h3v-4h4v26z', fill: WHITE },
    { d: 'M19 44v-7a5 5 0 0 1 10 0v7zM9 27h3v5H9zM36 27h3v5h-3zM22.5 19h3v5h-3z', fill: '#3b2478' },
    { d: 'M0 44h48v4H0z', fill: GRASS },
  ],
  circus: [
    sky('#ffd43b'),
    { d: 'M24 12V3l8 2.5L24 8', stroke: SEA, width: 2, fill: SEA },
    { d: 'M8 27h32l3 17H5z', fill: WHITE },
    { d: 'M8 27h6l-2 17H5zM34 27h6l3 17h-7z', fill: RED },
    {
      d: 'M24 10C20 18 12 23 3 26q3 5 8 2 4 4 9 0 4 4 8 0 5 4 9 0 5 3 8-2C36 23 28 18 24 10z',
      fill: RED,
    },
    { d: 'M24 11l-4 17q4 4 8 0z', fill: WHITE },
    { d: 'M24 32q-2 8-7 12h14q-5-4-7-12z', fill: INK },
  ],
  farm: [
    sky('#c9ed7a'),
    { d: 'M0 40h48v8H0z', fill: '#a9713a' },
    { d: 'M11 25V9h14l3 13h13q3 0 3 3v10H20z', fill: RED },
    { d: 'M14.5 12.5h7.5l2 9.5h-9.5z', fill: WHITE },
    { d: 'M9 9h18M37 21v-7', stroke: INK, width: 2.8 },
    disc(15, 33, 10.5, INK),
    disc(15, 33, 4.5, GOLD),
    disc(38, 37, 6.5, INK),
    disc(38, 37, 2.5, GOLD),
  ],
  forest: [
    sky('#d8f5dc'),
    { d: 'M11 13l8 13h-3l6 11H0l6-11H3zM38 11l8 14h-3l6 12H27l6-12h-3z', fill: '#4db562' },
    { d: 'M0 42q24-4 48 0v6H0z', fill: '#2d7d3a' },
    { d: 'M11 37v4M38 37v4M24 38v6', stroke: BROWN, width: 3.5 },
    { d: 'M24 3l9 14h-4l8 11h-4l7 11H8l7-11h-4l8-11h-4z', fill: '#0f5c33' },
  ],
  harbour: [
    sky('#0e8f8a'),
    disc(24, 9, 5.5, WHITE),
    disc(24, 9, 2.2, '#0e8f8a'),
    { d: 'M24 15v26M16 20h16M9 30c2 14 28 14 30 0', stroke: WHITE, width: 4 },
    { d: 'M7 23l9 8-12 3zM41 23l-9 8 12 3z', fill: WHITE },
  ],
  lighthouse: [
    sky('#16296b'),
    { d: 'M24 13L0 4v17zM24 13l24-9v17z', fill: GOLD },
    { d: 'M19 18h10l4 25H15z', fill: WHITE },
    {
      d: 'M18.2 23h11.6l.8 5H17.4zM16.6 33h14.8l.8 5H15.8zM17 9l7-6 7 6zM17 16h14v3H17z',
      fill: RED,
    },
    { d: 'M20 9h8v7h-8z', fill: WHITE },
    waves(43, '#4aa3f0'),
  ],
  mountains: [
    sky('#ffc2d6'),
    disc(39, 9, 5, WHITE),
    { d: 'M36 19l20 29H16z', fill: '#7284b8' },
    { d: 'M18 6l25 42H-7z', fill: '#3c4a7d' },
    { d: 'M18 6l9.5 16-5.5-3-4 6-4-6-5.5 3zM36 19l5.5 8-3.5-1-2 3-2-3-3.5 1z', fill: WHITE },
  ],
  volcano: [
    sky('#ff8a2b'),
    { d: 'M24 15V5M18 15l-6-7M30 15l6-7', stroke: '#fff0a8', width: 4 },
    { d: 'M17 20h14q4 15 17 23v5H0v-5q13-8 17-23z', fill: '#3a2226' },
    { d: 'M17 19h14l3 9q-3 3-4.5-1v8q-2.5 4-5 0v-7q-2-2-3.5 0v3q-2.5 3-4-2l-3-1z', fill: RED },
  ],
  windmill: [
    sky('#fff1cf'),
    { d: 'M19 19q5-7 10 0l5 25H14z', fill: '#c2622d' },
    { d: 'M21.5 44v-5a2.5 2.5 0 0 1 5 0v5z', fill: INK },
    {
      d: 'M21 16L9 4l-5 5 12 12zM27 16L39 4l-5-3L23 12zM27 22l12 12 5-5-12-12zM21 22L9 34l5 4 11-12z',
      fill: SEA,
    },
    { d: 'M9 4l30 30M39 4L9 34', stroke: INK, width: 2 },
    disc(24, 19, 2.8, INK),
    { d: 'M0 44h48v4H0z', fill: GRASS },
  ],
  zoo: [
    sky('#3aa552'),
    {
      d: 'M24 3l6 4 7 0 2 7 6 4-2 6 2 7-6 4-2 7h-7l-6 4-6-4h-7l-2-7-6-4 2-7-2-6 6-4 2-7h7z',
      fill: '#a8480f',
    },
    disc(15, 15, 4, GOLD),
    disc(33, 15, 4, GOLD),
    disc(24, 25, 12.5, GOLD),
    { d: 'M19 22h0M29 22h0', stroke: INK, width: 3.6 },
    { d: 'M20.5 26.5h7L24 30.5z', fill: INK },
    { d: 'M19.5 32.5q3 2 4.5-2 1.5 4 4.5 2', stroke: INK, width: 1.5 },
  ],
};
