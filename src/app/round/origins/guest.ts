// Pass the phone: a guest's try at a deal that the owner has finished. It has no result of its own.
import { hash } from '../../../engine/hash.ts';
import { personOf } from '../../../engine/names.ts';
import type { Origin } from '../../../engine/origin.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { phrase } from '../../../messages/phrase.ts';
import type { OriginKind } from './kind.ts';

type Guest = Extract<Origin, { kind: 'guest' }>;

/** The key is the same whenever one guest plays this result's deal, so their second try is assisted. */
export const guestOf = (of: string, name: string): Guest => ({
  kind: 'guest',
  key: hash(`${of}/${personOf(name)}`).toString(36),
  of,
  name,
});

export const guest: OriginKind<Guest> = {
  routes: [{ path: ':game/guest/:key', loads: [] }],
  read: ({ params }) => ({ kind: 'guest', key: params.key!, of: '', name: '' }),
  place: (game, { key }) => `${game}/guest/${key}`,
  keptUnplayed: true,
  primes: true,
  secondTry: 'assisted',
  retry: 'same',
  guest: ({ name, of }) => ({ name, of }),
  deal: () => Promise.reject(new Refusal('guest.over')),
  onward: () => [],
  label: ({ origin: { name } }) => phrase('guest.round', { name }),
  banner: ({ origin: { name } }) => phrase('guest.banner', { name }),
};
