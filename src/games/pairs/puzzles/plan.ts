// What each station is, before `write.ts` finds its star marks.
import type { RivalId } from '../model/rivals.ts';
import type { Habit } from '../model/habit.ts';
import type { Spec } from './generate.ts';

export type Plan = Omit<Spec, 'marks'>;

const glimpse: Plan[] = [
  { shape: 'xxx xxx', deck: 'signs', seconds: 4, lesson: 'look' },
  { shape: 'xxx x.x xxx', deck: 'travel', seconds: 5, lesson: 'slips' },
  { shape: '.xx. xxxx xxxx', deck: 'travel', seconds: 6 },
  { shape: '.oo. xxxx xxxx .oo.', deck: 'signs', seconds: 5, lesson: 'some' },
  { shape: 'xxxxx xxxxx o...o o...o', deck: 'travel', seconds: 6 },
  {
    shape: '..x.. .xxx. xx.xx .xxx. ..x..',
    deck: 'signs',
    colours: 2,
    seconds: 8,
    lesson: 'alike',
  },
  { shape: '.x.x. xoxox xooox .xox. ..x..', deck: 'travel', seconds: 6 },
  { shape: '..xx.. .xxxx. xxxxxx .oooo. .o..o.', deck: 'signs', seconds: 7 },
  { shape: '.xxx. xxxxx xx.xx xxxxx .xxx.', deck: 'travel', seconds: 12 },
  { shape: '..xx.. .xoox. xoooox xoooox .xoox. ..xx..', deck: 'signs', colours: 4, seconds: 8 },
];

export const against = (id: RivalId, habit: Habit) => ({ rival: { id, habit } });

const rivals: Plan[] = [
  {
    shape: '.ooo.o oooooo .ooo.o',
    deck: 'travel',
    ...against('goldfish', { span: 2 }),
    lesson: 'rival',
  },
  {
    shape: 'o...o ooooo ooooo o...o',
    deck: 'travel',
    ...against('crab', { places: [0, 4, 15, 19] }),
  },
  { shape: 'oo..oo oooooo .oooo. ..oo..', deck: 'travel', ...against('koala', { dozes: true }) },
  {
    shape: 'ooo.ooo ooo.ooo ooo.ooo',
    deck: 'travel',
    ...against('flamingo', { places: [0, 1, 2, 7, 8, 9, 14, 15, 16] }),
  },
  { shape: 'o...o ooooo o.o.o ooooo .ooo.', deck: 'signs', ...against('cat', { turnedBy: 1 }) },
  { shape: '.oo. oooo oooo oooo oooo', deck: 'signs', ...against('bee', { notes: 'digit' }) },
  {
    shape: 'oooo. ooooo oo.oo ooooo ...oo',
    deck: 'signs',
    colours: 5,
    ...against('chameleon', { notes: 'colour' }),
  },
  { shape: '.ooo. ooooo ooooo .ooo. oo...', deck: 'travel', ...against('parrot', { turnedBy: 0 }) },
  { shape: 'o...o oo.oo ooooo .ooo. .ooo. ..o..', deck: 'signs', ...against('fox', {}) },
  {
    shape: 'o...o ooooo ooooo ooooo ooooo',
    deck: 'travel',
    ...against('owl', { holdsBack: true }),
  },
];

const triples: Plan[] = (
  [
    { shape: 'xxx xxx xxx', deck: 'travel', seconds: 5, lesson: 'triples' },
    { shape: 'ooo ooo ooo ooo', deck: 'signs', lesson: 'third' },
    { shape: 'x..x xxxx xxxx x..x', deck: 'travel', seconds: 7 },
    { shape: 'o.... oo... ooo.. oooo. ooooo', deck: 'travel' },
    { shape: '..x.. .xxx. xxxxx .ooo. .ooo.', deck: 'signs', colours: 2, seconds: 6 },
    { shape: 'ooooo .ooo. ..o.. ..o.. .ooo. ooooo', deck: 'travel' },
    { shape: '.xxx. .x.x. xxxxx oo.oo oo.oo', deck: 'signs', seconds: 7 },
    {
      shape: '.ooo. ooooo ooooo ooooo .ooo.',
      deck: 'travel',
      ...against('koala', { dozes: true }),
    },
    { shape: 'oo.oo ooooo .ooo. ooooo oo.oo', deck: 'signs', colours: 2 },
    { shape: '.xxxx. xx..xx xxxxxx oooooo oo..oo', deck: 'travel', seconds: 9 },
  ] satisfies Plan[]
).map((plan) => ({ ...plan, matchSize: 3 }));

export const plans: readonly Plan[] = [...glimpse, ...rivals, ...triples];
