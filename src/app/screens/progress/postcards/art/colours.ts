// The colours of each season, and what each time of day does to them.
import type { Card, Season } from '../card.ts';

export interface Light {
  /** From overhead down to the horizon. */
  sky: readonly [string, string, string, string];
  /** What black, grey and white look like, and how far every colour is drawn towards that scale. */
  shadow: string;
  middle: string;
  highlight: string;
  strength: number;
  /** What distant things fade into. */
  haze: string;
  cloud: readonly [lit: string, shaded: string];
  /** The sun or the moon, and its height from 0 at the horizon to 1. */
  disc: string;
  height: number;
  /** Stars are out and windows are lit. */
  dark?: true;
}

export const LIGHTS: Record<Card['light'], Light> = {
  dawn: {
    sky: ['#7f93d6', '#c9a9dc', '#fbc0c0', '#ffe9c4'],
    shadow: '#33306e',
    middle: '#9a78c0',
    highlight: '#ffe6df',
    strength: 0.42,
    haze: '#d9b6d6',
    cloud: ['#ffe9e0', '#eab0c6'],
    disc: '#fff7dc',
    height: 0.44,
  },
  morning: {
    sky: ['#3fb0c9', '#7dd0d6', '#c4ebdd', '#fdf6d3'],
    shadow: '#12475a',
    middle: '#5fb0a8',
    highlight: '#fffbe6',
    strength: 0.16,
    haze: '#b2dfe0',
    cloud: ['#fffef6', '#cfe9e8'],
    disc: '#fffbe0',
    height: 0.66,
  },
  noon: {
    sky: ['#1f74d0', '#4a9ee8', '#8fcaf4', '#dcf2fb'],
    shadow: '#10305e',
    middle: '#5f9ad0',
    highlight: '#ffffff',
    strength: 0.08,
    haze: '#a6cff0',
    cloud: ['#ffffff', '#c9e0f6'],
    disc: '#fff6c9',
    height: 0.76,
  },
  golden: {
    sky: ['#5ba3ae', '#bccb9f', '#fbd783', '#ffbf66'],
    shadow: '#3c2a36',
    middle: '#c9823c',
    highlight: '#ffe9b0',
    strength: 0.36,
    haze: '#f0c58c',
    cloud: ['#fff3cf', '#f3c487'],
    disc: '#fffbe6',
    height: 0.5,
  },
  sunset: {
    sky: ['#54378a', '#c6508a', '#fb7f5c', '#ffd07a'],
    shadow: '#260f45',
    middle: '#a63a78',
    highlight: '#ffc9a0',
    strength: 0.68,
    haze: '#e0788a',
    cloud: ['#ffb98a', '#d55f88'],
    disc: '#fff0b3',
    height: 0.42,
  },
  dusk: {
    sky: ['#1c2466', '#434ba3', '#9a70bd', '#f9ab9e'],
    shadow: '#0e1140',
    middle: '#54479f',
    highlight: '#d9cdf7',
    strength: 0.72,
    haze: '#8272bd',
    cloud: ['#b98cc9', '#6c5cae'],
    disc: '#fff3d1',
    height: 0.74,
    dark: true,
  },
  night: {
    sky: ['#07122e', '#0f2654', '#1b457c', '#3b7aa3'],
    shadow: '#030a22',
    middle: '#1f4f8f',
    highlight: '#a3ccf2',
    strength: 0.8,
    haze: '#27548a',
    cloud: ['#4a72a6', '#264679'],
    disc: '#fdf6da',
    height: 0.68,
    dark: true,
  },
};

type Three = readonly [string, string, string];

export interface Growth {
  /** From the palest to the deepest. */
  ground: Three;
  leaves: Three;
  flowers: Three;
}

export const GROWTH: Record<Season, Growth> = {
  spring: {
    ground: ['#b9df78', '#84c662', '#4a9e5c'],
    leaves: ['#fbc4d8', '#f59fc0', '#9bd36b'],
    flowers: ['#ff6f91', '#ffd94a', '#ffffff'],
  },
  summer: {
    ground: ['#cbd95c', '#6fb548', '#2f8a4e'],
    leaves: ['#6cb84c', '#3c9a50', '#2b8058'],
    flowers: ['#f0483c', '#ffc82e', '#9a7be0'],
  },
  autumn: {
    ground: ['#efc862', '#d29a40', '#9c622e'],
    leaves: ['#f8b830', '#ee7c28', '#d4452c'],
    flowers: ['#e8622c', '#ffc43d', '#a8456b'],
  },
  winter: {
    ground: ['#ffffff', '#e3edf9', '#c3d6ef'],
    leaves: ['#f4f8ff', '#dfeaf9', '#ffffff'],
    flowers: ['#ffffff', '#cfdff3', '#eaf2fc'],
  },
};

/** Drawn only where snow lies. */
export const SNOW = '#fefeff';
/** Lamplight, which is drawn only after dark, at any opacity. */
export const LAMP = '#ffd872';
/** Laid over the side that is turned from the light. */
export const SHADE = '#1c1f5030';

export const WHITE = '#fffaf0';
export const RED = '#d9483b';
export const WOOD = '#6f4a38';
export const STONE = '#e6d3b3';
export const SLATE = '#46567f';
export const GOLD = '#f6be3c';
export const PINE = '#23705a';

const channelsOf = (colour: string) =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const hex = (channel: number) => Math.round(channel).toString(16).padStart(2, '0');

/** The result is as opaque as the first colour. */
export function mix(colour: string, other: string, share: number): string {
  const to = channelsOf(other);
  const channels = channelsOf(colour).map((from, at) => from + (to[at]! - from) * share);
  return `#${channels.map(hex).join('')}${colour.slice(7)}`;
}

export const faint = (colour: string, opacity: number): string =>
  colour.slice(0, 7) + hex(255 * opacity);

/** A daylight colour as it looks in a light, at a depth from 0 in front to 1 at the horizon. */
export function seenIn(light: Light, colour: string, depth: number): string {
  const [red, green, blue] = channelsOf(colour) as [number, number, number];
  const brightness = (0.3 * red + 0.55 * green + 0.15 * blue) / 255;
  const tinted =
    brightness < 0.6
      ? mix(light.shadow, light.middle, brightness / 0.6)
      : mix(light.middle, light.highlight, (brightness - 0.6) / 0.4);
  return mix(mix(colour, tinted, light.strength), light.haze, depth);
}
