// What a ride's stop can be on each weekday, before `write.ts` finds the star marks.
import { against, type Plan } from './plan.ts';

const monday: Plan[] = [
  { shape: '.oo. oooo oooo oooo oooo', deck: 'travel' },
  { shape: '.o.o. ooooo ooooo .ooo. ..o..', deck: 'travel' },
  { shape: 'oooo. ooooo ooooo .oooo', deck: 'travel' },
  { shape: '..oo.. .oooo. oooooo .oooo. .o..o.', deck: 'travel' },
];

const tuesday: Plan[] = [
  { shape: '.xxx. xooox xo.ox xooox .xxx.', deck: 'travel', seconds: 8 },
  { shape: 'xxxx xxxx oooo oooo oooo', deck: 'signs', seconds: 6 },
  { shape: 'xo.ox ooxoo .x.x. ooxoo xo.ox', deck: 'travel', seconds: 6 },
];

const wednesday: Plan[] = [
  { shape: 'oooo oooo oooo oooo', deck: 'travel', ...against('goldfish', { span: 2 }) },
  {
    shape: 'o..o oooo oooo oooo o..o',
    deck: 'signs',
    ...against('crab', { places: [0, 3, 16, 19] }),
  },
  { shape: '.ooo. ooooo ooooo .ooo.', deck: 'travel', ...against('koala', { dozes: true }) },
  {
    shape: '.oo. oooo oooo oooo .oo.',
    deck: 'travel',
    ...against('flamingo', { places: [1, 4, 5, 8, 9, 12, 13, 17] }),
  },
];

const thursday: Plan[] = [
  { shape: '..o.. .ooo. ooooo .ooo. .ooo.', deck: 'travel', matchSize: 3 },
  { shape: 'ooo ooo ooo ooo ooo', deck: 'signs', matchSize: 3 },
  { shape: 'o...o ooooo ooooo .ooo.', deck: 'travel', matchSize: 3 },
];

const friday: Plan[] = [
  { shape: 'o...o ooooo ooooo ooooo ..o..', deck: 'travel', ...against('cat', { turnedBy: 1 }) },
  { shape: '.oo. oooo oooo oooo oooo', deck: 'signs', ...against('bee', { notes: 'digit' }) },
  {
    shape: 'oooo. ooooo ooooo .oooo',
    deck: 'signs',
    colours: 5,
    ...against('chameleon', { notes: 'colour' }),
  },
  { shape: 'oo.oo ooooo ooooo oo.oo', deck: 'travel', ...against('parrot', { turnedBy: 0 }) },
];

const saturday: Plan[] = [
  { shape: 'xxxxx xooox xo.ox xooox xxxxx', deck: 'signs', colours: 3, seconds: 8 },
  { shape: '..xx.. .xxxx. ooxxoo ooxxoo .oooo. ..oo..', deck: 'signs', colours: 4, seconds: 6 },
  { shape: 'xoox oxxo xoox oxxo xoox oxxo', deck: 'signs', colours: 3, seconds: 7 },
];

const sunday: Plan[] = [
  { shape: '.xxx. xooox xooox .ooo. .o.o.', deck: 'travel', matchSize: 3, seconds: 8 },
  { shape: 'xx.xx xxoxx ooooo oo.oo', deck: 'travel', matchSize: 3, seconds: 6 },
  {
    shape: 'xxxxx .xxx. ..o.. ..o.. .ooo. ooooo',
    deck: 'signs',
    colours: 2,
    matchSize: 3,
    seconds: 6,
  },
];

export const week = [monday, tuesday, wednesday, thursday, friday, saturday, sunday];
