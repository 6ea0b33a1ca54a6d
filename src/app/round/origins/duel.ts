// A game for two that goes to and fro by link.
import type { Game } from '../../../engine/contract/game.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { phrase } from '../../../messages/phrase.ts';
import { readDuel } from '../../sharing/duel-link.ts';
import { openDuel, placeOfDuel, type Duel } from '../duel.ts';
import type { OriginKind } from './kind.ts';

/** The origin of a deal whose first link this phone will send. */
export const newDuel = (game: Game, deal: unknown, own: string): Duel => ({
  kind: 'duel',
  code: game.linkPlay!.codeOf(deal),
  own,
  invited: false,
  waiting: false,
});

export const duel: OriginKind<Duel> = {
  routes: [{ path: ':game/duel/:version?/:text*', loads: [] }],
  read({ params: { version = '', text = '' } }) {
    if (/^[2-9]$/.test(version) && text) throw new Refusal('link.newer', { version });
    if (version !== '1') throw new Refusal('duel.link.broken');
    const { code, inviter } = readDuel(text);
    return { kind: 'duel', code, own: inviter, invited: false, waiting: false };
  },
  place: placeOfDuel,
  ticket: true,
  keptUnplayed: true,
  opponent: ({ friend }) => friend,
  open: openDuel,
  secondTry: 'free',
  retry: 'none',
  isWaiting: ({ waiting }) => waiting,
  sent: (origin) => ({ ...origin, waiting: true }),
  next: ({ own, friend }, deal, game) => ({
    ...newDuel(game, deal, own),
    ...(friend && { friend }),
  }),
  costOfLeaving: () => 'duel.leave',
  onward: () => [{ label: 'ticket.playAgain', begins: 'fresh' }],
  heading: 'duel.history',
  label: ({ origin: { friend } }) =>
    friend?.name ? phrase('duel.with', { name: friend.name }) : 'duel.byLink',
};
