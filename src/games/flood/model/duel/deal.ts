// A duel's deal, from the menu's options or from the code in a link.
import type { Options } from '../../../../engine/contract/game.ts';
import { Refusal } from '../../../../engine/refusal.ts';
import { MAX_SEED } from '../../../../engine/schema.ts';
import { otherSeat, type Seat } from '../../../../engine/seats.ts';
import { boardOf, turned, type Recipe } from './boards.ts';
import { HEAD_START, strengthOf, type DuelMode } from './modes.ts';
import type { Duel } from './rules.ts';

/** Null for Solo. */
export function duelModeOf({ mode, strength }: Options): DuelMode | null {
  if (mode === 'computer') return strengthOf(strength) ?? 'normal';
  return mode === 'two' || mode === 'link' ? mode : null;
}

export const recipeOf = ({ duelSize, islands }: Options, seed: number): Recipe => ({
  side: Number(duelSize),
  islands: islands === 'on',
  seed,
});

/** A board is fair with the starter at the bottom left, so it is turned when the other seat starts. */
const boardFor = (recipe: Recipe, starter: Seat) =>
  starter ? turned(boardOf(recipe)) : boardOf(recipe);

/** The side, `i` for islands or `p` for plain, `f` if the inviter moves first or else `s`, and the seed. */
const CODE = /^(6|8|10)([ip])([fs])([a-z\d]{1,7})$/;

export function dealDuel(variant: DuelMode, options: Options, recipe: Recipe, starter: Seat): Duel {
  const { first = '', second = '', headStart } = options;
  const { side, islands, seed } = recipe;
  const duel = { variant, starter, board: boardFor(recipe, starter) };
  if (variant === 'link') {
    return {
      ...duel,
      code: `${side}${islands ? 'i' : 'p'}${starter ? 's' : 'f'}${seed.toString(36)}`,
    };
  }
  if (variant !== 'two') return { ...duel, players: [first, null] };
  const seat = headStart === 'first' ? 0 : headStart === 'second' ? 1 : null;
  return {
    ...duel,
    players: [first, second],
    ...(seat !== null && { headStart: { seat, moves: HEAD_START[side]! } }),
  };
}

/** Each of the two has the bottom left corner on their own phone. */
export function fromCode(code: string, invited: boolean): { deal: Duel; options: Options } {
  const [, duelSize, shape, order, digits = ''] = CODE.exec(code) ?? [];
  const seed = parseInt(digits, 36);
  if (!duelSize || seed > MAX_SEED) throw new Refusal('duel.link.broken');
  const options = { mode: 'link', duelSize, islands: shape === 'i' ? 'on' : 'off' };
  const inviters: Seat = order === 'f' ? 0 : 1;
  const starter = invited ? otherSeat(inviters) : inviters;
  const board = boardFor(recipeOf(options, seed), starter);
  return { options, deal: { variant: 'link', board, starter, code } };
}
