import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { stationCount } from '../../../../src/engine/contract/entry.ts';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { advance, replay } from '../../../../src/engine/replay.ts';
import { lessonOf, pointedKey } from '../../../../src/games/recall/board/lessons.ts';
import { spoken } from '../../../../src/games/recall/board/words.ts';
import { recall } from '../../../../src/games/recall/index.ts';
import { canDraw, drawChunk } from '../../../../src/games/recall/model/chunks.ts';
import { chunkKinds, displays, lessons, orders } from '../../../../src/games/recall/model/deal.ts';
import { prospect, rules } from '../../../../src/games/recall/model/rules.ts';
import { dealSchema } from '../../../../src/games/recall/model/schema.ts';
import { beatsOf, showingMs } from '../../../../src/games/recall/model/showing.ts';
import line from '../../../../src/games/recall/puzzles/line.ts';
import { generate } from '../../../../src/games/recall/puzzles/spec.ts';
import stations from '../../../../src/games/recall/puzzles/stations.json' with { type: 'json' };
import { nextStar } from '../../../../src/games/recall/screens/ticket.ts';
import { recall as bot } from '../../../support/bots/recall.ts';
import '../../../support/messages.ts';
import { playOut, spans } from '../../../support/recall.ts';
import { answer, play, seeds, sit } from './support.ts';

const numbers = stations.map((_, at) => at + 1);
const deals = fc.tuple(fc.constantFrom(...numbers), seeds).map(([at, seed]) => line.deal(at, seed));
const endingOf = (state) => ({ ...rules.outcome(state), variant: state.deal.mode });
const firstShowing = (deal) => play(rules.start(deal), 'show');

describe('a station', () => {
  test('asks three numbers whatever the answers, and gives a star for each right one', () => {
    fc.assert(
      fc.property(deals, fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()), (deal, rights) => {
        expect(rules.outcome(sit(deal, rights.slice(0, 2)).state)).toBeNull();
        const { state, asked } = sit(deal, rights);
        const right = rights.filter(Boolean).length;
        const score = Math.max(
          0,
          ...asked.filter((_, at) => rights[at]).map(({ length }) => length),
        );
        const verdict = right ? 'won' : 'lost';
        expect(rules.outcome(state)).toEqual({
          verdict,
          facts: { score, right, asked: 3 },
          assisted: false,
        });
        expect(starsOf(recall, endingOf(state))).toBe(right);
        expect(nextStar(endingOf(state)) === null).toBe(right === 3);
      }),
    );
  });

  test('that reorders never takes the number as it was shown', () => {
    fc.assert(
      fc.property(
        deals.filter(({ order }) => order !== 'shown'),
        (deal) => {
          const showing = firstShowing(deal);
          expect(play(showing, 'hide', ...[...showing.number].map(Number), 'submit').phase).toBe(
            'wrong',
          );
        },
      ),
      { numRuns: 500 },
    );
  });

  test('swaps an interrupted number and no other, and two interruptions cost the third star', () => {
    fc.assert(
      fc.property(deals, fc.integer({ min: 1, max: 2 }), (deal, times) => {
        let state = firstShowing(deal);
        for (let time = 0; time < times; time++) {
          const again = play(state, null, 'show');
          expect(again.number).not.toBe(state.number);
          expect(again.number).toHaveLength(state.number.length);
          state = again;
        }
        for (const number of sit(deal).asked.slice(1)) {
          state = play(answer(state), 'show');
          expect(state.number).toBe(number);
        }
        expect(starsOf(recall, endingOf(answer(state)))).toBe(times === 1 ? 3 : 2);
      }),
    );
  });

  test('shows each digit once and in order, within its time, and reads them all out', () => {
    fc.assert(
      fc.property(deals, (deal) => {
        const state = firstShowing(deal);
        const beats = beatsOf(state);
        expect(beats.map(({ from, to }) => state.number.slice(from, to)).join('')).toBe(
          state.number,
        );
        expect(beats.reduce((sum, { ms }) => sum + ms, 0)).toBe(showingMs(state));
        expect(spoken(state, beats[0]).replace(/\D/g, '')).toBe(state.number);
        expect(spoken(state, null)).not.toMatch(/\d/);
      }),
    );
  });

  test('comes back from its stored deal and log as it was left', () => {
    fc.assert(
      fc.property(deals, fc.nat(60), (deal, length) => {
        const random = seeded(deal.seed, 'log');
        const log = [];
        let state = rules.start(deal);
        for (let tries = 0; tries < length; tries++) {
          const action = random(0, 9) ? bot(state, random) : null;
          const next = advance(rules, state, action);
          if (next) log.push({ action });
          state = next ?? state;
        }
        expect(replay(rules, v.parse(dealSchema, structuredClone(deal)), log)).toEqual(state);
      }),
    );
  });

  test('drops its lesson once nothing is left that it applies to', () => {
    const lessonAfter = (number, answers, ...actions) => {
      const { state } = sit(line.deal(number, 1), Array(answers).fill(true));
      return lessonOf(play(state, ...actions));
    };
    expect([lessonAfter(1, 0, 'show', 'hide'), lessonAfter(1, 1)]).toEqual([
      'recall.lesson.first',
      null,
    ]);
    expect(lessonAfter(9, 2, 'show')).toBe('recall.lesson.spot');
    expect(lessonAfter(9, 2, 'show', 'hide')).toBeNull();
    expect([lessonAfter(17, 2, 'show', 'hide'), lessonAfter(17, 3)]).toEqual([
      'recall.lesson.doubles',
      null,
    ]);
  });

  test('can be relaxed before a showing, once, for twice the time and the third star', () => {
    const deal = line.deal(5, 1);
    const relaxed = play(rules.start(deal), 'relax');
    expect(showingMs(relaxed)).toBe(2 * showingMs(rules.start(deal)));
    expect(prospect(relaxed)).toEqual({ stars: 3, helped: true });
    for (const state of [relaxed, firstShowing(deal)])
      expect(rules.step(state, 'relax')).toBeNull();
  });

  test.each([1, 11, 16, 21, 26])(
    '%i points the way through its first answer, and no other',
    (number) => {
      let state = play(firstShowing(line.deal(number, 5)), 'hide', 0);
      while (state.turn === 0) state = play(state, pointedKey(state));
      expect(state.answers).toEqual([true]);
      expect(pointedKey(play(state, 'hide'))).toBeNull();
    },
  );
});

test('any deal that passes the schema can be interrupted and played to its end', () => {
  const chunk = fc
    .record({ kind: fc.constantFrom(...chunkKinds), size: fc.nat(10) })
    .filter(canDraw);
  const number = fc.array(chunk, { minLength: 1, maxLength: 2 });
  const spec = fc.record({
    order: fc.constantFrom(...orders),
    display: fc.constantFrom(...displays),
    numbers: fc.tuple(number, number, number),
  });
  fc.assert(
    fc.property(spec, seeds, (spec, seed) => {
      const deal = v.parse(dealSchema, generate(spec, seed));
      expect(play(firstShowing(deal), null).phase).toBe('due');
      const lengths = spec.numbers.map((chunks) => chunks.reduce((sum, { size }) => sum + size, 0));
      expect(sit(deal).asked.map(({ length }) => length)).toEqual(lengths);
    }),
  );
});

describe('a chunk', () => {
  const touching = /^(1[245]|2[13456]|3[256]|4[12578]|5[^5]|6[23589]|7[458]|8[45679]|9[568])$/;
  const pairsOf = (digits) => [...digits.slice(1)].map((digit, at) => digits[at] + digit);
  const looks = {
    any: (digits) => /^\d+$/.test(digits),
    distinct: (digits) => new Set(digits).size === digits.length,
    year: (digits) => digits >= '1950' && digits < '2030',
    time: (digits) => /^1\d[0-5][05]$/.test(digits),
    run: (digits) => '123456789 987654321'.includes(digits),
    repeat: (digits) => digits.startsWith(digits.slice(Math.ceil(digits.length / 2))),
    mirror: (digits) => digits === [...digits].reverse().join(''),
    steps: (digits) => pairsOf(digits).every((pair) => touching.test(pair)),
    leaps: (digits) => !/0|(.)\1/.test(digits),
  };

  test.each(chunkKinds)('of the kind %s looks like one, and has no leading zero', (kind) => {
    const sizes = fc.nat(9).filter((size) => canDraw({ kind, size }));
    fc.assert(
      fc.property(sizes, seeds, (size, seed) => {
        const digits = drawChunk({ kind, size }, seeded(seed));
        expect(digits).toMatch(new RegExp(`^[1-9]\\d{${size - 1}}$`));
        expect(digits).toSatisfy(looks[kind]);
      }),
    );
  });
});

describe('the line', () => {
  const starsAt = (number, span, tries = 60) =>
    Array.from({ length: tries }, (_, seed) => playOut(line.deal(number, seed), span).facts.right);
  const total = (stars) => stars.reduce((sum, count) => sum + count, 0);

  test('fills its zones, and teaches each lesson once', () => {
    expect(stations).toHaveLength(stationCount(recall.line));
    expect(stations.flatMap(({ lesson }) => lesson ?? [])).toEqual(lessons);
  });

  test('never changes', () => {
    const tries = numbers.map((number) => [line.deal(number, 1), sit(line.deal(number, 1)).asked]);
    expect(hash(JSON.stringify(tries))).toMatchInlineSnapshot(`194938776`);
  });

  test('has stations that take from half a minute to a minute', () => {
    const seconds = numbers.map((number) => playOut(line.deal(number, 1), spans.usual).seconds);
    expect(Math.min(...seconds)).toBeCloseTo(28.5);
    expect(Math.max(...seconds)).toBeCloseTo(58.5);
  });

  test('has new numbers at each try', () => {
    for (const number of numbers) {
      const tries = Array.from({ length: 20 }, (_, seed) =>
        sit(line.deal(number, seed)).asked.join(),
      );
      expect(new Set(tries).size).toBe(20);
    }
  });

  test('lets a small memory pass its first zone, and a large one earn every star', () => {
    for (const number of numbers.slice(0, 10)) {
      expect(starsAt(number, spans.small).filter(Boolean).length).toBeGreaterThan(40);
    }
    for (const number of numbers) expect(starsAt(number, spans.large, 20)).toContain(3);
  });

  test('gets harder through each zone, and eases at the next', () => {
    const ease = (number) => total(starsAt(number, spans.small));
    for (const first of [1, 11, 21]) {
      expect(ease(first)).toBeGreaterThan(ease(first + 4));
      expect(ease(first + 4)).toBeGreaterThan(ease(first + 9));
      if (first > 1) expect(ease(first)).toBeGreaterThan(ease(first - 1));
    }
  });
});
