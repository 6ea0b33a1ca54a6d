// What a mode or a round is called.
import type { GameEntry } from '../../engine/contract/entry.ts';
import { t } from '../../messages/t.ts';
import { kindOf } from '../round/origins/index.ts';
import type { Named } from '../round/origins/kind.ts';

export const variantLabel = (game: GameEntry, variant: string): string =>
  t(game.modeOf(variant).label);

/** Whether a variant has a leaderboard, as against a tally of matches. */
export const isRanked = (game: GameEntry, variant: string): boolean =>
  game.modes.some(({ id, tallied }) => id === variant && !tallied);

/** What kind of round this is, in a few words. */
export const roundLabel = (game: GameEntry, round: Named): string =>
  t(kindOf(round.origin).label(round, game));
