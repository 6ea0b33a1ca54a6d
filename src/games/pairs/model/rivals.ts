import type { MessageKey } from '../../../messages/phrase.ts';
import type { Habit } from './habit.ts';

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
  goldfish: { name: 'pairs.goldfish.name', habit: 'pairs.goldfish.habit' },
  crab: { name: 'pairs.crab.name', habit: 'pairs.crab.habit' },
  bee: { name: 'pairs.bee.name', habit: 'pairs.bee.habit' },
  chameleon: { name: 'pairs.chameleon.name', habit: 'pairs.chameleon.habit' },
  flamingo: { name: 'pairs.flamingo.name', habit: 'pairs.flamingo.habit' },
  parrot: { name: 'pairs.parrot.name', habit: 'pairs.parrot.habit' },
  cat: { name: 'pairs.cat.name', habit: 'pairs.cat.habit' },
  koala: { name: 'pairs.koala.name', habit: 'pairs.koala.habit' },
  fox: { name: 'pairs.fox.name', habit: 'pairs.fox.habit' },
  owl: { name: 'pairs.owl.name', habit: 'pairs.owl.habit' },
};

/** Null for a person, a strength of free play, or nobody. */
export const asRival = (opponent: string | undefined): RivalId | null =>
  rivalIds.find((id) => id === opponent) ?? null;

/** The rival whose badge an opponent has. Free play's Master is the owl, the last rival. */
export const badgeFor = (opponent: string | undefined): RivalId | null =>
  opponent === 'master' ? 'owl' : asRival(opponent);

/** A rival's habit on any board. A puzzle's link names only the rival, so this never changes. */
export function habitOn(rival: RivalId, columns: number, places: number): Habit {
  const isLeft = (tile: number) => 2 * (tile % columns) + 1 < columns;
  const habits: Record<RivalId, Habit> = {
    goldfish: { span: 2 },
    crab: { places: [0, columns - 1, places - columns, places - 1] },
    koala: { dozes: true },
    flamingo: { places: [...Array(places).keys()].filter(isLeft) },
    cat: { turnedBy: 1 },
    bee: { notes: 'digit' },
    chameleon: { notes: 'colour' },
    parrot: { turnedBy: 0 },
    fox: {},
    owl: { holdsBack: true },
  };
  return habits[rival];
}
