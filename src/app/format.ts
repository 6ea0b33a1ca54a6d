import { rideNumber } from '../engine/ride.ts';
import { t } from '../messages/t.ts';
import type { Round } from '../storage/records.ts';
import type { GameEntry } from '../ui/game-module.ts';
import { dateText } from './locale.ts';

/** 0:07, 12:30 or 1:02:03. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number) => String(part % 60).padStart(2, '0');
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${start}:${two(seconds)}`;
}

/** The local day of an instant. */
export const formatDay = (at: number): string => dateText(new Date(at), { dateStyle: 'medium' });

/** A calendar date such as 2027-01-31, which is the same day in every time zone. */
export const formatDate = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' },
): string => dateText(new Date(date), { ...parts, timeZone: 'UTC' });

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
