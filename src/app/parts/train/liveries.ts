// The colours that the player's train can wear. What earns each is in `progress/liveries/earned.ts`.
import { findGame } from '../../shell/catalogue.ts';
import type { Livery } from './drawing.ts';

const WHITE = '#fffdf8';

export const LIVERIES = {
  classic: { body: WHITE, roof: '#c3c8d4', stripe: '#e0483c' },
  poppy: { body: '#ea4a3c', roof: WHITE, stripe: '#ffe9c2' },
  mint: { body: '#8fe3c4', roof: WHITE, stripe: '#0b7a75' },
  blossom: { body: '#ffb8d2', roof: WHITE, stripe: '#b02a6e' },
  sunrise: { body: '#ff9a3c', roof: '#ffe27a', stripe: '#8a2f8f' },
  glacier: { body: '#a8e0ff', roof: WHITE, stripe: '#1668c9' },
  lime: { body: '#c2e844', roof: '#59647f', stripe: '#26324b' },
  silver: { body: '#ccd3df', roof: WHITE, stripe: '#7446c2' },
  gold: { body: '#ffc531', roof: '#fff1bd', stripe: '#a86f00' },
} satisfies Record<string, Livery>;

/** A line's livery has its game's id. One that this release does not know looks like the first. */
export function liveryOf(id: string): Livery {
  const colour = findGame(id)?.colour;
  if (colour) return { body: colour, roof: WHITE, stripe: WHITE };
  return new Map(Object.entries(LIVERIES)).get(id) ?? LIVERIES.classic;
}
