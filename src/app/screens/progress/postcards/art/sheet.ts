// The sheet that a postcard is composed on, from the back to the front.
import type { Shape } from '../../../../../engine/contract/entry.ts';
import { hash } from '../../../../../engine/hash.ts';
import { seeded, type Random } from '../../../../../engine/random.ts';
import { GLASS } from '../../../../parts/train/drawing.ts';
import { isWarm, type Card, type Piece } from '../card.ts';
import { GROWTH, LAMP, LIGHTS, seenIn, SNOW, type Growth, type Light } from './colours.ts';

export const WIDTH = 600;
export const HEIGHT = 400;

/** Evenly spaced colours, from one height to another or outwards from the origin. */
export type Gradient = { colours: readonly string[] } & (
  { from: number; to: number } | { radius: number }
);

export type Figure = Omit<Shape, 'fill'> & { fill?: string | Gradient };
export type Sprite = readonly Figure[];

/** A sprite in its place and its final colours. */
export interface Mark {
  piece: Piece;
  sprite: Sprite;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  /** It has no pencil outline before it is painted. */
  wash?: boolean;
  /** It shows only once the water is painted as well. */
  reflected?: boolean;
}

export interface Place {
  x?: number;
  y?: number;
  size?: number;
  /** From 0 in front to 1 at the horizon. */
  depth?: number;
  flipped?: boolean;
}

export const fade = (d: string, from: number, to: number, ...colours: string[]): Figure => ({
  d,
  fill: { colours, from, to },
});

export class Sheet {
  readonly marks: Mark[] = [];
  readonly card: Card;
  readonly light: Light;
  readonly growth: Growth;
  readonly snowy: boolean;
  readonly #random: Random;

  constructor(card: Card) {
    this.card = card;
    this.light = LIGHTS[card.light];
    this.growth = GROWTH[isWarm(card.landscape) ? 'summer' : card.season];
    this.snowy = card.season === 'winter' && !isWarm(card.landscape);
    this.#random = seeded(hash(`postcard/${card.month}`));
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.#random(0, 1000)) / 1000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.#random(0, items.length - 1)]!;
  }

  /** One of several ways to draw a landscape, and the next one each time that it comes back. */
  vary<Item>(...ways: Item[]): Item {
    return ways.at(this.card.lap % ways.length)!;
  }

  /** Adds something in its daylight colours, which the card's light and the distance then change. */
  put(piece: Piece, sprite: Sprite, place: Place = {}): void {
    // The train and the landmark keep more of their own colours, so that they stand out at dusk.
    const isLit = piece === 'train' || piece === 'landmark';
    const light = isLit ? { ...this.light, strength: 0.55 * this.light.strength } : this.light;
    const seen = (colour: string) => {
      if (colour.startsWith(LAMP)) return colour;
      return colour === GLASS && light.dark ? LAMP : seenIn(light, colour, place.depth ?? 0);
    };
    const figures = sprite
      .filter((figure) => this.#shows(figure))
      .map(({ fill, stroke, ...figure }) => ({
        ...figure,
        stroke: stroke && seen(stroke),
        fill:
          typeof fill === 'object'
            ? { ...fill, colours: fill.colours.map(seen) }
            : fill && seen(fill),
      }));
    this.#add(piece, figures, place, false);
  }

  /** Adds light or air, in the colours given. */
  wash(piece: Piece, sprite: Sprite, place: Place = {}): void {
    this.#add(piece, sprite, place, true);
  }

  /** Adds marks again, upside down and foreshortened below a waterline. */
  reflect(marks: readonly Mark[], waterline: number): void {
    const SHORTER = 0.75;
    for (const mark of marks) {
      const [y, scaleY] = [waterline + SHORTER * (waterline - mark.y), -SHORTER * mark.scaleY];
      this.marks.push({ ...mark, y, scaleY, wash: true, reflected: true });
    }
  }

  #shows(figure: Figure) {
    const colour = colourOf(figure);
    return colour === SNOW ? this.snowy : !colour.startsWith(LAMP) || this.light.dark;
  }

  #add(piece: Piece, sprite: Sprite, { x = 0, y = 0, size = 1, flipped }: Place, wash: boolean) {
    this.marks.push({ piece, sprite, x, y, scaleX: flipped ? -size : size, scaleY: size, wash });
  }
}

/** A figure's colour, or the first of its gradient. */
export const colourOf = ({ fill, stroke }: Figure): string =>
  typeof fill === 'object' ? fill.colours[0]! : (fill ?? stroke)!;
