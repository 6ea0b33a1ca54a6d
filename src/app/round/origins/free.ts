// Free play: a deal made from the menu's options.
import type { Origin } from '../../../engine/origin.ts';
import type { OriginKind } from './kind.ts';
import { retryAfterLoss } from './onward.ts';

export const FREE_PLAY = { kind: 'free' } as const;

export const isFreePlay = ({ origin }: { origin: Origin }): boolean =>
  origin.kind === FREE_PLAY.kind;

export const free: OriginKind<typeof FREE_PLAY> = {
  routes: [{ path: ':game/play', loads: [] }],
  read: () => FREE_PLAY,
  place: (game) => `${game}/play`,
  ranks: true,
  keptUnplayed: true,
  linkVersion: () => 1,
  secondTry: 'assisted',
  retry: 'mode',
  onward: (result, { entry }) => [
    { label: 'ticket.playAgain', begins: 'fresh' },
    ...retryAfterLoss(result, entry),
  ],
  label: ({ variant }, entry) => entry.modeOf(variant).label,
};
