import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bugs as entry } from '../../../../src/games/bugs/index.ts';
import { bugsUnder, lettering, LETTERS } from '../../../../src/games/bugs/model/aim.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import {
  foodLeft,
  isOver,
  MAX_BUGS,
  multiplier,
  seconds,
} from '../../../../src/games/bugs/model/state.ts';
import { distance } from '../../../../src/games/bugs/model/table.ts';
import { afterTick } from '../../../../src/games/bugs/model/tick.ts';
import '../../../support/messages.ts';
import {
  beeAt,
  food,
  playPerfectly,
  runUntil,
  squash,
  startOf,
  tableWith,
  wait,
} from './tables.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });

describe('the table', () => {
  test('five different foods lie apart from each other in the lower half', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { foods } = startOf('1', seed);
        expect(foods.map(({ kind }) => kind)).toEqual([
          'burger',
          'donut',
          'apple',
          'cupcake',
          'banana',
        ]);
        for (const [index, one] of foods.entries()) {
          expect(Math.min(one.x, 400 - one.x, one.y - 300, 600 - one.y)).toBeGreaterThanOrEqual(40);
          for (const other of foods.slice(0, index))
            expect(distance(one, other)).toBeGreaterThan(80);
        }
      }),
    );
  });

  test('the timer starts at 60 and shows 0 only at the end', () => {
    const shown = [0, 59, 60, 3599, 3600].map((tick) =>
      seconds(tableWith('1', [], undefined, { tick })),
    );
    expect(shown).toEqual([60, 60, 59, 1, 0]);
  });
});

describe.each(['1', '2'])('arrivals at level %s', (level) => {
  const rounds = Array.from({ length: 120 }, (_, seed) => playPerfectly({ level, seed }).entries);
  const entries = rounds.flat();

  test('a bug enters every 1 to 3 seconds', () => {
    const gaps = rounds.flatMap((round) =>
      round.map(({ tick }, at) => tick - (round[at - 1]?.tick ?? 0)),
    );
    expect([Math.min(...gaps), Math.max(...gaps)]).toEqual([60, 180]);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length / 60).toBeCloseTo(2, 1);
  });

  test('bugs enter all along the top edge', () => {
    expect(new Set(entries.map(({ y }) => y))).toEqual(new Set([0]));
    expect(new Set(entries.map(({ x }) => Math.floor(x / 40))).size).toBe(10);
  });

  test.each([
    ['ant', 0.3],
    ['ladybug', 0.3],
    ['bee', 0.4],
  ])('the chance of %s is %d', (kind, chance) => {
    const share = entries.filter((bug) => bug.kind === kind).length / entries.length;
    expect(Math.abs(share - chance)).toBeLessThan(0.02);
  });
});

describe('walking', () => {
  test.each([
    ['ant', '1', 150],
    ['ladybug', '1', 75],
    ['bee', '1', 60],
    ['ant', '2', 200],
    ['ladybug', '2', 100],
    ['bee', '2', 80],
  ])('%s at level %s goes straight for the food at %d units a second', (kind, level, speed) => {
    const [bug] = wait(tableWith(level, [[kind, 0, 0]], [food(300, 400)]), 60).bugs;
    expect(bug.x).toBeCloseTo(speed * 0.6);
    expect(bug.y).toBeCloseTo(speed * 0.8);
  });

  test('a bug eats the nearest food, then the next nearest', () => {
    const foods = [food(350, 550), food(50, 350), food(50, 500)];
    const eaten = (state) => state.foods.map((one) => one.eaten);
    const first = runUntil(tableWith('1', [['ant', 50, 0]], foods), (state) => foodLeft(state) < 3);
    expect(eaten(first)).toEqual([false, true, false]);
    expect(distance(first.bugs[0], foods[1])).toBeLessThanOrEqual(24);
    expect(eaten(runUntil(first, (state) => foodLeft(state) < 2))).toEqual([false, true, true]);
  });

  test('the others turn when their food is eaten', () => {
    const start = tableWith(
      '1',
      [
        ['ant', 50, 300],
        ['bee', 50, 0],
      ],
      [food(50, 350), food(350, 400)],
    );
    const before = runUntil(start, (state) => state.bugs[0].y > 322);
    expect(before.bugs[1].x).toBe(50);
    expect(wait(before, 10).bugs[1].x).toBeGreaterThan(54);
  });

  test('two bugs that arrive together eat one food', () => {
    const start = tableWith(
      '1',
      [
        ['bee', 75, 400],
        ['bee', 125, 400],
      ],
      [food(100, 400), food(300, 400)],
    );
    expect(foodLeft(afterTick(start))).toBe(1);
  });
});

describe('squashing', () => {
  const three = tableWith('1', [
    ['ant', 100, 100],
    ['ladybug', 130, 100],
    ['bee', 100, 130.5],
  ]);

  test('an ant scores 5, a ladybug 3 and a bee 1', () => {
    expect([0, 1, 2].map((id) => squash(three, id).score)).toEqual([5, 3, 1]);
  });

  test('a tap reaches every bug within 30 units, and no other', () => {
    expect(bugsUnder(three.bugs, { x: 100, y: 100 }).map(({ id }) => id)).toEqual([0, 1]);
    expect(squash(three, 0, 1)).toMatchObject({ score: 8, kills: 2, bugs: [{ id: 2 }] });
  });

  test('a bug that is dead, absent or named twice cannot be squashed', () => {
    expect(squash(squash(three, 0), 0)).toBeNull();
    expect(squash(three, 0, 7)).toBeNull();
    expect(squash(three, 1, 1)).toBeNull();
    expect(squash(three)).toBeNull();
  });

  test('a miss changes nothing on the table', () => {
    expect(rules.step(three, { type: 'miss' })).toEqual({ ...three, misses: 1 });
  });

  test('a tap is a move, and time passing is not', () => {
    const states = [wait(three, 30), squash(three, 0), rules.step(three, { type: 'miss' })];
    expect(states.map(rules.hasMoved)).toEqual([false, true, true]);
  });

  test('watching until a food is lost is a move too', () => {
    const start = startOf('1', 3);
    const bitten = runUntil(start, (state) => foodLeft(state) < 5);
    expect([wait(start, bitten.tick - 1), bitten].map(rules.hasMoved)).toEqual([false, true]);
  });

  test('any 23 bugs in a row wear different letters, none of them a shortcut', () => {
    fc.assert(
      fc.property(seeds, fc.nat(5000), (seed, first) => {
        const worn = LETTERS.map((_, at) => lettering(seed)({ id: first + at }));
        expect(new Set(worn).size).toBe(23);
        expect(worn.join('')).toMatch(/^[abd-lnoq-z]+$/);
      }),
      { numRuns: 20 },
    );
  });
});

describe('endings', () => {
  test('any food left when the time is up wins', () => {
    const last = tableWith('2', [], undefined, { tick: 3599, score: 12 });
    expect(rules.outcome(last)).toBeNull();
    expect(rules.outcome(wait(last, 1))).toEqual({
      verdict: 'won',
      facts: { score: 12, food: 1, seconds: 60 },
      assisted: false,
    });
  });

  test('no food left loses at once', () => {
    const end = runUntil(startOf('1', 3), () => false);
    expect(end.tick).toBeLessThan(3600);
    expect(rules.outcome(end)).toMatchObject({ verdict: 'lost', facts: { score: 0, food: 0 } });
  });

  test('the last food eaten on the last tick loses', () => {
    const last = tableWith('1', [['ant', 200, 565]], undefined, { tick: 3599 });
    expect(rules.outcome(wait(last, 1)).verdict).toBe('lost');
  });

  test('nothing happens past the end', () => {
    const last = tableWith('1', [['bee', 0, 0]], undefined, { tick: 3599 });
    expect(wait(last, 2)).toBeNull();
    expect(squash(wait(last, 1), 0)).toBeNull();
  });

  test('wins and losses rank by score, then food left', () => {
    const outcome = (score, food) => ({ verdict: food ? 'won' : 'lost', facts: { score, food } });
    const best = [outcome(90, 0), outcome(84, 5), outcome(84, 1), outcome(1, 0)];
    const order = (a, b) =>
      entry.modeOf('1').rank(a)[0] - entry.modeOf('1').rank(b)[0] ||
      entry.modeOf('1').rank(a)[1] - entry.modeOf('1').rank(b)[1];
    expect(best.toReversed().sort(order).map(entry.describe)).toEqual([
      '90 points, no food left',
      '84 points, 5 foods left',
      '84 points, 1 food left',
      '1 point, no food left',
    ]);
  });
});

describe('Swarm', () => {
  const ants = Array.from({ length: 60 }, () => ['ant', 0, 0]);
  const after = (level, kills) =>
    Array.from({ length: kills }).reduce(
      (state, _, id) => squash(state, id),
      tableWith(level, ants),
    );

  test('every five kills in a row raise the multiplier, up to 8', () => {
    expect([0, 4, 5, 10, 35, 60].map((kills) => multiplier(after('swarm', kills)))).toEqual([
      1, 1, 2, 3, 8, 8,
    ]);
    expect(after('swarm', 6).score).toBe(5 * 5 + 10);
  });

  test('the other levels have no multiplier', () => {
    expect(after('2', 20).score).toBe(100);
  });

  test('a miss or a lost food resets the multiplier', () => {
    const hot = tableWith('swarm', [['ant', 200, 375]], [food(200, 400), food(50, 550)], {
      streak: 12,
    });
    expect([hot, rules.step(hot, { type: 'miss' }), afterTick(hot)].map(multiplier)).toEqual([
      3, 1, 1,
    ]);
  });

  test('it is busy within ten seconds, and grows in waves with a lull after each', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { entries, state } = playPerfectly({ level: 'swarm', seed }, 7200);
      const inWave = (wave) =>
        entries.filter(({ tick }) => Math.floor(tick / 600) === wave - 1).length;
      expect(inWave(1)).toBeGreaterThanOrEqual(10);
      expect(inWave(12)).toBeGreaterThan(2 * inWave(1));
      expect(entries.filter(({ tick }) => tick % 600 >= 480)).toEqual([]);
      expect(isOver(state)).toBe(false);
    }
  });

  test('it ends, neither won nor lost, when the food is gone', () => {
    const end = runUntil(startOf('swarm', 3), () => false);
    expect(rules.outcome(end).verdict).toBe('ended');
    expect(entry.describe(rules.outcome(end))).toBe('0 points');
  });

  test('however late the wave, the table fills no further than its limit', () => {
    const late = 1000 * 600;
    let state = tableWith('swarm', [], undefined, { tick: late, next: beeAt(late) });
    const counts = [];
    while (!isOver(state)) counts.push((state = afterTick(state)).bugs.length);
    expect(Math.max(...counts)).toBe(MAX_BUGS);
  });
});
