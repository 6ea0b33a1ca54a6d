import { t } from '../../../messages/t.ts';

export const DARK = '#14161c';
export const LIGHT = '#ffffff';

/**
 * The six colours, each with a symbol and an ink that reads on it. A symbol is an SVG path relative
 * to the middle of a cell that is 20 units wide.
 */
export const palette = [
  {
    name: 'flood.colour.pink',
    fill: '#fc6480',
    ink: DARK,
    symbol: 'm0 4-3.6-3.9a2.3 2.3 0 0 1 3.6-2.9 2.3 2.3 0 0 1 3.6 2.9z',
  },
  {
    name: 'flood.colour.yellow',
    fill: '#fcd400',
    ink: DARK,
    symbol: 'm-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0',
  },
  { name: 'flood.colour.green', fill: '#007c20', ink: LIGHT, symbol: 'm0-4 4.2 7.2h-8.4z' },
  { name: 'flood.colour.sky', fill: '#84dcfc', ink: DARK, symbol: 'm-3.1-3.1h6.2v6.2h-6.2z' },
  {
    name: 'flood.colour.violet',
    fill: '#8c5cec',
    ink: LIGHT,
    symbol: 'm0-4.6 3.8 4.6-3.8 4.6-3.8-4.6z',
  },
  {
    name: 'flood.colour.plum',
    fill: '#941864',
    ink: LIGHT,
    symbol: 'm-1.2-4h2.4v2.8h2.8v2.4h-2.8v2.8h-2.4v-2.8h-2.8v-2.4h2.8z',
  },
] as const;

export const colourName = (colour: number): string => t(palette[colour]!.name);
