// What a mode or a round is called. A board needs none of it.
import { rideNumber } from '../engine/ride.ts';
import { t } from '../messages/t.ts';
import type { Round } from '../storage/records.ts';
import type { GameEntry } from '../ui/game-module.ts';
import { formatDate } from './format.ts';

export const variantLabel = (game: GameEntry, variant: string): string =>
  t(game.modeOf(variant).label);

/** Whether a variant has a leaderboard, as against a tally of matches. */
export const isRanked = (game: GameEntry, variant: string): boolean =>
  game.modes.some(({ id, tallied }) => id === variant && !tallied);

/** What kind of round this is, in a few words. */
export function roundLabel(
  game: GameEntry,
  { origin, challenges, variant }: Pick<Round, 'origin' | 'challenges' | 'variant'>,
): string {
  const name = challenges.at(-1)?.name;
  switch (origin.kind) {
    case 'free':
      return variantLabel(game, variant);
    case 'daily':
      return t('core.round.daily', { date: formatDate(origin.date) });
    case 'link':
      return name ? t('core.round.from', { name }) : t('core.round.shared');
    case 'ride':
      return t('core.round.ride', { number: rideNumber(origin.date) });
    case 'station':
      return t('core.round.station', { number: origin.number });
  }
}
