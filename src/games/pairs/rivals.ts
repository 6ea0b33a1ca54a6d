import type { MessageKey } from '../../messages/phrase.ts';

/** A result names its rival by place in this list, counted from 1, so it only ever grows. */
export const rivalIds = [
  'goldfish',
  'crab',
  'koala',
  'flamingo',
  'cat',
  'bee',
  'chameleon',
  'parrot',
  'fox',
  'owl',
] as const;

export type RivalId = (typeof rivalIds)[number];

export const rivals: Record<RivalId, { name: MessageKey; habit: MessageKey }> = {
  goldfish: { name: 'pairs.goldfish.name', habit: 'pairsLine.goldfish.habit' },
  crab: { name: 'pairs.crab.name', habit: 'pairsLine.crab.habit' },
  bee: { name: 'pairs.bee.name', habit: 'pairsLine.bee.habit' },
  chameleon: { name: 'pairs.chameleon.name', habit: 'pairsLine.chameleon.habit' },
  flamingo: { name: 'pairs.flamingo.name', habit: 'pairsLine.flamingo.habit' },
  parrot: { name: 'pairs.parrot.name', habit: 'pairsLine.parrot.habit' },
  cat: { name: 'pairs.cat.name', habit: 'pairsLine.cat.habit' },
  koala: { name: 'pairs.koala.name', habit: 'pairsLine.koala.habit' },
  fox: { name: 'pairs.fox.name', habit: 'pairsLine.fox.habit' },
  owl: { name: 'pairs.owl.name', habit: 'pairsLine.owl.habit' },
};

/** Null for a person, a strength of free play, or nobody. */
export const asRival = (opponent: string | undefined): RivalId | null =>
  rivalIds.find((id) => id === opponent) ?? null;

/** The rival whose badge an opponent has. Free play's Master is the owl, the last rival. */
export const badgeFor = (opponent: string | undefined): RivalId | null =>
  opponent === 'master' ? 'owl' : asRival(opponent);
