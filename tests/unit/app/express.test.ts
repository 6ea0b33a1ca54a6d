import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterPuzzle, distanceOf, gamesOf, isOver } from '../../../src/app/round/express/trip.ts';
import { strengthsOf } from '../../../src/app/screens/express/strengths.ts';
import { catalogue } from '../../../src/app/shell/catalogue.ts';
import { requestFor } from '../../../src/engine/express.ts';
import { rankAt } from '../../../src/engine/ranks.ts';
import { isProvisional, rate, UNRATED } from '../../../src/engine/rating.ts';

describe('a rating', () => {
  const points = fc.integer({ min: 200, max: 2600 });

  test('rises with the stars, and more for a harder puzzle', () =>
    fc.assert(
      fc.property(points, points, fc.nat(100), (points, difficulty, count) => {
        const after = (stars, harder = 0) =>
          rate({ points, count }, difficulty + harder, stars).points;
        expect(after(0)).toBeLessThanOrEqual(points);
        expect(after(3)).toBeGreaterThanOrEqual(points);
        expect(after(2)).toBeGreaterThanOrEqual(after(1));
        expect(after(2, 200)).toBeGreaterThanOrEqual(after(2));
      }),
    ));

  test('moves fast at first, and settles after 15 puzzles', () => {
    const gain = (count) => rate({ points: 1000, count }, 1000, 3).points - 1000;
    expect([0, 15, 100].map(gain)).toEqual([240, 60, 16]);
    expect([14, 15].map((count) => isProvisional({ ...UNRATED, count }))).toEqual([true, false]);
  });

  test('has a rank, and a share of the way to the next', () => {
    expect(rankAt(1250)).toMatchObject({ rank: { from: 1100 }, next: { from: 1400 }, share: 0.5 });
    expect(rankAt(9000)).toMatchObject({ next: undefined, share: 1 });
  });
});

describe.each(catalogue)('what Express asks of $id', ({ express }) => {
  const ids = express.twists.map(({ id }) => id);
  const requests = (wish) =>
    Array.from({ length: 100 }, (_, seed) =>
      requestFor(express, { rating: 1200, aim: 'normal', met: ids, ...wish }, seed),
    );

  test('follows the aim, within the range', () => {
    const asked = (aim, rating = 1200 - (express.lean ?? 0)) =>
      requests({ aim, rating })[0].difficulty;
    expect(['easier', 'normal', 'harder'].map((aim) => asked(aim))).toEqual([900, 1100, 1300]);
    expect([asked('easier', 100), asked('harder', 4000)]).toEqual(express.range);
  });

  test('has no twist before its time, a new one alone, and pairs of them at the top', () => {
    for (const { id, from } of express.twists.filter(({ from }) => from > express.range[0])) {
      expect(requests({ rating: from }).flatMap(({ twists }) => twists)).not.toContain(id);
    }
    const most = (met) =>
      Math.max(...requests({ rating: 3000, met }).map(({ twists }) => twists.length));
    expect([most([]), most(ids)]).toEqual([1, 2]);
  });

  test('is one twist alone for More like these, at any rating', () => {
    const only = ids.at(-1);
    for (const { twists } of requests({ rating: 100, only })) expect(twists).toEqual([only]);
  });
});

describe('a trip', () => {
  test('ends within a puzzle of its length, and its train never goes back', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(3, 10, 20),
        fc.infiniteStream(fc.integer({ min: 20_000, max: 180_000 })),
        (minutes, lengths) => {
          let trip = { id: 'a', minutes, usedMs: 0, puzzles: 0 };
          while (!isOver(trip)) {
            const next = afterPuzzle(trip, lengths.next().value);
            expect(distanceOf(next)).toBeGreaterThan(distanceOf(trip));
            trip = next;
          }
          expect(distanceOf(trip)).toBe(1);
          expect(Math.abs(trip.usedMs - minutes * 60_000)).toBeLessThan(180_000);
        },
      ),
    ));

  test('leaves out unticked games and, standing up, those against a clock', () => {
    const ids = (choice) => gamesOf({ minutes: 3, ...choice }).map(({ id }) => id);
    expect(ids({ leftOut: ['pairs'], standing: false })).toEqual([
      'flood',
      'numbers',
      'recall',
      'bugs',
    ]);
    expect(ids({ leftOut: ['pairs'], standing: true })).toEqual(['flood', 'numbers']);
  });
});

test('a twist is strong or weak beside what the rating expects, once it has been played enough', () => {
  const twists = ['easy', 'hard', 'rare'].map((id) => ({ id }));
  const tries = (twist, difficulty, ...stars) =>
    stars.map((one) => ({ twists: [twist], difficulty, before: 1000, stars: one }));
  const hard = tries('hard', 1400, 1, 2, 1);
  const rare = tries('rare', 1400, 3, 3);
  expect(strengthsOf(twists, [...hard, ...rare])).toBeNull();
  expect(strengthsOf(twists, [...hard, ...rare, ...tries('easy', 600, 2, 2, 2)])).toEqual({
    strongest: { id: 'hard' },
    weakest: { id: 'easy' },
  });
});
