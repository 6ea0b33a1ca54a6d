import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../../src/engine/random.ts';
import { replay } from '../../../../src/engine/replay.ts';
import { packBugs, unpackBugs } from '../../../../src/games/bugs/board/painting/packing.ts';
import { walkerOf } from '../../../../src/games/bugs/board/painting/walkers.ts';
import { bugsUnder, bugsWearing } from '../../../../src/games/bugs/model/aim.ts';
import { isGuarded, litTicks } from '../../../../src/games/bugs/model/bug.ts';
import { bugKinds } from '../../../../src/games/bugs/model/creatures.ts';
import { dealLevel } from '../../../../src/games/bugs/model/levels.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/bugs/model/schema.ts';
import { foodLeft, hasSwatter, isOver, MAX_BUGS } from '../../../../src/games/bugs/model/state.ts';
import { distance } from '../../../../src/games/bugs/model/table.ts';
import { afterTick } from '../../../../src/games/bugs/model/tick.ts';
import { nextArrival } from '../../../../src/games/bugs/model/waves.ts';
import { bugs as bot } from '../../../support/bots/bugs.ts';
import { food, runUntil, squash, tableWith, wait } from './tables.ts';

const two = [food(200, 500), food(60, 560, 'donut')];
const alone = (kind, more?) => tableWith('1', [[kind, 200, 0]], two, more);
const swat = (state) => rules.step(state, { type: 'swat' });
const kindsOn = (state) => state.bugs.map(({ kind }) => kind);
const tapped = (state, taps) => Array.from({ length: taps }).reduce((now) => squash(now, 0), state);

const dealOf = (arrivals, more = {}) => ({
  ...dealLevel('1', 1),
  waves: { type: 'composed', arrivals },
  ...more,
});

describe('the beetle', () => {
  const start = wait(alone('beetle'), 100);

  test('takes two taps, and scores on the second', () => {
    expect(tapped(start, 1)).toMatchObject({
      score: 0,
      kills: 0,
      streak: 1,
      bugs: [{ wounds: 1 }],
    });
    expect(tapped(start, 2)).toMatchObject({ score: 6, kills: 1, streak: 2, bugs: [] });
  });

  test('is knocked back by the first, but stays under a double tap', () => {
    const [before] = start.bugs;
    const { bugs } = wait(tapped(start, 1), 12);
    expect(bugs[0].y).toBeLessThan(before.y - 10);
    expect(bugsUnder(bugs, before)).toHaveLength(1);
  });
});

test('the fly darts to one side, rests, and darts to the other', () => {
  const [first, rested, second] = [26, 72, 98].map((ticks) => wait(alone('fly'), ticks).bugs[0]);
  expect(Math.abs(first.x - 200)).toBeGreaterThan(50);
  expect(rested).toMatchObject({ x: first.x, y: first.y });
  expect(Math.sign(second.x - first.x)).toBe(-Math.sign(first.x - 200));
});

test('red ants come five in a column, on one path, and a tap between two gets both', () => {
  const start = rules.start(dealOf([[1, 'marcher', 200, 0]]));
  const { bugs } = wait(start, 120);
  expect(bugs).toHaveLength(5);
  expect(wait(start, 144).bugs[1]).toMatchObject({ x: bugs[0].x, y: bugs[0].y });
  const between = { x: (bugs[0].x + bugs[1].x) / 2, y: (bugs[0].y + bugs[1].y) / 2 };
  expect(bugsUnder(bugs, between).map(({ id }) => id)).toEqual([0, 1]);
});

describe('the butterfly', () => {
  test('crosses the table, eats nothing and leaves', () => {
    const gone = runUntil(alone('butterfly'), ({ bugs }) => bugs.length === 0);
    expect([isOver(gone), foodLeft(gone)]).toEqual([false, 2]);
  });

  test('costs the nearest food and the run when it is hit, and scores nothing', () => {
    const hit = squash(alone('butterfly', { streak: 9 }), 0);
    expect(hit).toMatchObject({ bugs: [], score: 0, kills: 0, streak: 0 });
    expect(hit.foods.map(({ eaten }) => eaten)).toEqual([true, false]);
    expect(rules.hasMoved(hit)).toBe(true);
  });

  const { bugs } = tableWith('1', [
    ['butterfly', 100, 100],
    ['bee', 120, 100],
  ]);

  test('is spared by a tap that is nearer to a pest', () => {
    const under = (x) => bugsUnder(bugs, { x, y: 100 }).map(({ kind }) => kind);
    expect([112, 105, 80, 76].map(under)).toEqual([
      ['bee'],
      ['butterfly', 'bee'],
      ['butterfly'],
      [],
    ]);
  });

  test('is spared by a letter that it shares with a pest, and only then', () => {
    expect(bugsWearing(bugs, () => 'a', 'a')).toEqual([bugs[1]]);
    expect(bugsWearing(bugs, ({ id }) => 'ab'[id], 'a')).toEqual([bugs[0]]);
  });
});

describe('the thief', () => {
  const laden = runUntil(alone('thief', { streak: 3 }), ({ bugs }) => bugs[0].load !== null);

  test('has not won a food until it leaves the table with it', () => {
    expect([laden.foods[0].carried, foodLeft(laden), laden.streak]).toEqual([true, 2, 3]);
    const gone = runUntil(laden, ({ bugs }) => bugs.length === 0);
    expect([foodLeft(gone), gone.streak]).toEqual([1, 0]);
    expect(gone.tick - laden.tick).toBeGreaterThan(2 * laden.tick);
  });

  test('drops the food when it is squashed, back on its plate', () => {
    const { foods } = squash(wait(laden, 60), 0);
    expect(foods[0]).toEqual({ ...two[0], carried: false });
  });

  test('leaves the others nothing to eat while it has the last food', () => {
    const bugs = [
      ['thief', 200, 200],
      ['ant', 200, 200],
    ];
    const later = wait(tableWith('1', bugs, [food(200, 500)]), 120);
    expect(foodLeft(later)).toBe(1);
    expect(runUntil(squash(later, 0), () => false).tick).toBeLessThan(later.tick + 60);
  });
});

test('the firefly is drawn only while it glows, and flies on and can be hit in the dark', () => {
  const states = [30, 70, 110, 150].map((ticks) => wait(alone('firefly'), ticks));
  const drawn = states.map((state) => walkerOf(state, state.bugs[0], undefined, 0, undefined));
  expect(drawn.map(({ light }) => light)).toEqual([1, 0, 0, 1]);
  expect(drawn[2].y).toBeGreaterThan(drawn[1].y + 20);
  expect([litTicks(states[1].bugs[0]), squash(states[1], 0).kills]).toEqual([0, 1]);
});

test('the caterpillar splits into two grubs that one tap cannot catch, and that do not split', () => {
  const split = wait(squash(wait(alone('caterpillar'), 120), 0), 20);
  expect(kindsOn(split)).toEqual(['grub', 'grub']);
  expect(distance(split.bugs[0], split.bugs[1])).toBeGreaterThan(60);
  expect(squash(split, 1, 2)).toMatchObject({ bugs: [], kills: 3 });
});

describe('the queen', () => {
  const start = wait(alone('queen'), 120);

  test('guards herself after every fifth tap, and sends out three ants', () => {
    expect(kindsOn(tapped(start, 4))).toEqual(['queen']);
    const guarded = tapped(start, 5);
    expect(kindsOn(guarded)).toEqual(['queen', 'marcher', 'marcher', 'marcher']);
    expect(squash(wait(guarded, 89), 0)).toBeNull();
    expect(squash(wait(guarded, 90), 0).bugs[0].wounds).toBe(6);
  });

  test('falls to the twenty-fifth, and leaves no brood', () => {
    let state = start;
    for (let bout = 0; bout < 4; bout++) {
      state = tapped(state, 5);
      state = wait(squash(state, ...state.bugs.slice(1).map(({ id }) => id)), 90);
    }
    expect(kindsOn(tapped(state, 4))).toEqual(['queen']);
    expect(tapped(state, 5)).toMatchObject({ bugs: [], score: 100 + 12 });
  });
});

describe('the swatter', () => {
  const crowd = ['bee', 'bee', 'bee', 'beetle', 'caterpillar', 'butterfly', 'queen'];
  const start = {
    ...tableWith(
      '1',
      crowd.map((kind) => [kind, 200, 100]),
      two,
    ),
    deal: { ...dealLevel('1', 1), swatter: 3 },
  };
  const miss = (state) => rules.step(state, { type: 'miss' });
  const earned = squash(start, 0, 1, 2);

  test('is earned by a run of hits, which a miss starts again', () => {
    expect(swat(squash(start, 0, 1))).toBeNull();
    expect(hasSwatter(squash(miss(squash(start, 0, 1)), 2))).toBe(false);
    expect([earned, miss(earned)].map(hasSwatter)).toEqual([true, true]);
  });

  test('flattens every pest, spares the butterfly, hurts the queen, and is spent', () => {
    const after = swat(earned);
    expect(kindsOn(after)).toEqual(['butterfly', 'queen', 'marcher', 'marcher', 'marcher']);
    expect([after.bugs[1].wounds, isGuarded(after.bugs[1]), foodLeft(after)]).toEqual([5, true, 2]);
    expect(swat(after)).toBeNull();
  });

  test('is not wasted on an empty table, and does not exist in a deal without one', () => {
    expect(swat({ ...earned, bugs: [] })).toBeNull();
    expect(
      swat(
        squash(
          tableWith(
            '1',
            crowd.map((kind) => [kind, 0, 0]),
          ),
          0,
          1,
          2,
        ),
      ),
    ).toBeNull();
  });
});

test('a station is won as soon as its last pest is gone', () => {
  const start = wait(
    rules.start(
      dealOf([
        [1, 'butterfly', 40, 0],
        [2, 'bee', 200, 0],
      ]),
    ),
    5,
  );
  expect(rules.outcome(start)).toBeNull();
  expect(rules.outcome(squash(start, 1))).toMatchObject({ verdict: 'won', facts: { food: 5 } });
});

test('a brood never fills the table past its limit', () => {
  const full = tableWith('1', Array(MAX_BUGS).fill(['caterpillar', 200, 100]));
  expect(squash(full, 0, 1, 2).bugs).toHaveLength(MAX_BUGS);
});

test('Wild swarm brings in one creature a wave, alone for two seconds', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const deal = dealLevel('wild', seed);
      const seen = new Set(['ant', 'ladybug', 'bee']);
      const debuts = [];
      for (let arrival = nextArrival(deal); arrival.tick < 7200;) {
        const next = nextArrival(deal, arrival);
        if (!seen.has(arrival.kind)) {
          debuts.push(`${arrival.tick / 600 + 1} ${arrival.kind}`);
          expect(next.tick - arrival.tick).toBeGreaterThanOrEqual(120);
        }
        seen.add(arrival.kind);
        arrival = next;
      }
      expect(debuts.join()).toBe(
        '2 beetle,3 fly,4 marcher,5 butterfly,6 thief,7 firefly,8 caterpillar,9 queen',
      );
    }),
    { numRuns: 10, seed: 1 },
  );
});

describe.each(bugKinds)('any round with %s', (kind) => {
  const along = (size) => fc.integer({ min: 20, max: size - 20 });
  const doors = fc.oneof(
    fc.tuple(along(400), fc.constantFrom(0, 600)),
    fc.tuple(fc.constantFrom(0, 400), along(600)),
  );
  const others = fc.array(fc.tuple(fc.constantFrom(kind, ...bugKinds), doors), { maxLength: 8 });

  test('stays on the table, keeps count of the food, and replays from stored data', () => {
    fc.assert(
      fc.property(doors, others, fc.nat(), (door, more, seed) => {
        const arrivals = [[kind, door], ...more].map(([one, [x, y]], at) => [
          1 + 25 * at,
          one,
          x,
          y,
        ]);
        const deal = dealOf(arrivals, { swatter: 3, seconds: 12 });
        const random = seeded(seed);
        const log = [];
        const faults = [];
        let state = rules.start(deal);
        while (!isOver(state)) {
          const action = bot(state, random);
          const next = rules.step(state, action);
          if (!next) continue;
          const loads = next.bugs.flatMap(({ load }) => load ?? []).sort();
          const carried = next.foods.flatMap((one, at) => (one.carried && !one.eaten ? at : []));
          const inside = next.bugs.every(({ x, y }) => x >= 0 && x <= 400 && y >= 0 && y <= 600);
          const ordered = next.bugs.every(({ id }, at) => !at || id > next.bugs[at - 1].id);
          const sound = inside && ordered && foodLeft(next) <= foodLeft(state);
          if (!sound || loads.join() !== carried.join()) faults.push(next);
          log.push({ action: v.parse(actionSchema, action) });
          state = next;
        }
        expect(faults).toEqual([]);
        const stored = v.parse(dealSchema, JSON.parse(JSON.stringify(deal)));
        expect(replay(rules, stored, log)).toEqual(state);
      }),
      { numRuns: 12, seed: 1 },
    );
  });

  test('reaches the painter as it was drawn', () => {
    const state = afterTick(
      runUntil(alone(kind), ({ foods, tick }) => foods[0].carried || tick > 150),
    );
    const walker = walkerOf(state, state.bugs[0], undefined, 0, 'f');
    expect({ id: 0, ...unpackBugs(packBugs([walker]))[0] }).toEqual(walker);
  });
});
