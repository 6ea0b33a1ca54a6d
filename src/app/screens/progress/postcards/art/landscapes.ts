import type { Card } from '../card.ts';
import { desert, farmland, forest, meadows } from './inland.ts';
import { Sheet, type Mark } from './sheet.ts';
import { weather } from './sky.ts';
import { city, coast, island, mountains, river } from './waterside.ts';

const LANDSCAPES = { mountains, coast, river, farmland, city, desert, forest, island, meadows };

/** Everything on a card, from the back to the front, before it is mirrored. */
export function compose(card: Card): Mark[] {
  const sheet = new Sheet(card);
  LANDSCAPES[card.landscape](sheet);
  weather(sheet);
  return sheet.marks;
}
