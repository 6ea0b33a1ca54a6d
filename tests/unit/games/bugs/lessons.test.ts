import { expect, test } from 'vitest';
import { walkerOf } from '../../../../src/games/bugs/board/painting/walkers.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { twists } from '../../../../src/games/bugs/model/twists.ts';
import { draft } from '../../../../src/games/bugs/puzzles/draft.ts';
import { meetingAt, stationLesson } from '../../../../src/games/bugs/puzzles/lessons.ts';
import line from '../../../../src/games/bugs/puzzles/line.ts';
import { runUntil, squash, tableWith, wait } from './tables.ts';

test.each(twists.filter((twist) => twist !== 'swatter'))(
  'the %s is met in full view, at the slowest pace and the quickest',
  (twist) => {
    for (const pace of [0.5, 4.4]) {
      const deal = draft([twist], pace, 1);
      const arrivals = deal.waves.arrivals.filter(([, kind]) => kind === twist);
      const start = rules.start({ ...deal, waves: { type: 'composed', arrivals } });
      const state = runUntil(start, (now) => meetingAt(now, twists));
      const { kind, light, x, y } = walkerOf(state, meetingAt(state, twists).bug, 0, 0, undefined);
      expect([kind, light]).toEqual([twist, 1]);
      expect(Math.min(x, y, 400 - x, 600 - y)).toBeGreaterThan(20);
      expect(meetingAt(state, ['swatter'])).toBeUndefined();
    }
  },
);

test('the swatter is met once it is earned and has a use', () => {
  const table = (bees, charge) => ({
    ...tableWith('wild', Array(bees).fill(['bee', 200, 0])),
    charge,
  });
  expect([table(2, 23), table(1, 24), table(2, 24)].map((one) => meetingAt(one, twists))).toEqual([
    undefined,
    undefined,
    { twist: 'swatter' },
  ]);
});

test('a creature’s lesson goes with the last of its kind', () => {
  const arrivals = [
    [1, 'beetle', 200, 0],
    [900, 'bee', 200, 0],
  ];
  const start = rules.start({ ...line.deal(3), waves: { type: 'composed', arrivals } });
  const hurt = squash(wait(start, 5), 0);
  expect([start, hurt, squash(hurt, 0)].map(stationLesson)).toEqual([
    'bugs.lesson.beetle',
    'bugs.lesson.beetle',
    undefined,
  ]);
});

test('the swatter’s lesson turns from earning it to using it', () => {
  const start = rules.start(line.deal(26));
  expect([start, { ...start, charge: 12 }].map(stationLesson)).toEqual([
    'bugs.lesson.swatter',
    'bugs.lesson.swat',
  ]);
});
