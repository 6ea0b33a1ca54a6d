import {
  completeOptions,
  type Game,
  type Option,
  type Options,
  type Problem,
} from '../../../engine/contract/game.ts';
import { nameProblem } from '../../../engine/names.ts';
import { t } from '../../../messages/t.ts';

/** The options as the menu shows them. A name that the player has never typed comes filled in. */
export function shownOptions(game: Game, remembered: Options = {}): Options {
  const names = game.options.flatMap(({ key, initialName }) =>
    initialName ? [[key, t(initialName)] as const] : [],
  );
  return completeOptions(game, { ...Object.fromEntries(names), ...remembered });
}

export const applicable = (game: Game, options: Options): Option[] =>
  game.options.filter((option) => option.when?.(options) ?? true);

export const trimmed = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).map(([key, value]) => [key, value.trim()]));

/** The first reason why a round cannot start with these trimmed options. */
export function findProblem(game: Game, options: Options): Problem | null {
  for (const { key, choices } of applicable(game, options)) {
    const message = choices ? null : nameProblem(options[key] ?? '');
    if (message) return { message, field: key };
  }
  return game.checkOptions?.(options) ?? null;
}
