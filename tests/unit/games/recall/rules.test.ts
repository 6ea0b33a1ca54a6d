import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { advance } from '../../../../src/engine/replay.ts';
import { dealer } from '../../../../src/games/recall/dealer.ts';
import { recall } from '../../../../src/games/recall/index.ts';
import { modes, rules, showingMs } from '../../../../src/games/recall/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/recall/schema.ts';
import { mistakes, status } from '../../../../src/games/recall/words.ts';
import { yearOfSeeds } from '../dailies.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const start = (mode, seed = 1, pace = 'standard') => rules.start(dealer.deal({ mode, pace }, seed));

/** Null is an interruption. Every action must be allowed. */
const play = (state, ...actions) =>
  actions.reduce(
    (before, action) => advance(rules, before, action) ?? expect.fail(`${action} was refused`),
    state,
  );

function rightDigits({ deal, number }) {
  const digits = [...number].map(Number);
  return deal.mode === 'backward' ? digits.reverse() : digits;
}

/** Answers rightly until `level` is showing. Returns that state, and each level's number. */
function climb(from, level) {
  let state = play(from, 'show');
  const numbers = [state.number];
  while (state.number.length < level) {
    state = play(state, 'hide', ...rightDigits(state), 'submit', 'show');
    numbers.push(state.number);
  }
  return { state, numbers };
}

function lose(state, place = 0) {
  const digits = rightDigits(state);
  return play(state, 'hide', ...digits.with(place, (digits.at(place) + 1) % 10), 'submit');
}

describe.each(modes)('%s', (mode) => {
  test('goes to 200 digits, one more a level, with no leading zero', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { numbers } = climb(start(mode, seed), 200);
        expect(numbers).toHaveLength(200);
        for (const [at, number] of numbers.entries()) {
          expect(number).toMatch(new RegExp(`^[1-9]\\d{${at}}$`));
          if (at > 12) expect(number.startsWith(numbers[at - 1])).toBe(mode === 'growing');
        }
      }),
      { numRuns: 5 },
    );
  });

  test('any one wrong digit ends the game, and scores the level before', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 200 }), fc.nat(), (seed, level, at) => {
        const lost = lose(climb(start(mode, seed), level).state, at % level);
        expect(rules.outcome(lost)).toEqual({
          verdict: 'ended',
          facts: { score: level - 1 },
          assisted: false,
        });
        expect(mistakes(lost)).toEqual([at % level]);
      }),
      { numRuns: 20 },
    );
  });

  test.each([17, 200])('a wrong last digit of %i is caught', (level) => {
    expect(lose(climb(start(mode), level).state, -1).phase).toBe('wrong');
  });

  test('an interrupted showing brings another number, but the same one in Growing', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 4 }), (seed, level) => {
        const { state } = climb(start(mode, seed), level);
        const again = play(state, null, 'show');
        expect(again.number).toMatch(new RegExp(`^[1-9]\\d{${level - 1}}$`));
        expect(again.number === state.number).toBe(mode === 'growing');
      }),
    );
  });

  test('an interruption changes no later level', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 8 }), (seed, level) => {
        const interrupted = play(climb(start(mode, seed), level).state, null, 'show', null);
        expect(climb(interrupted, 12).numbers.slice(1)).toEqual(
          climb(start(mode, seed), 12).numbers.slice(level),
        );
      }),
    );
  });

  test('what a seed yields never changes', () => {
    const { state, numbers } = climb(start(mode, 123456), 200);
    const golden = {
      growing: ['23521020', 665672563],
      fresh: ['59723931', 451763030],
      backward: ['72872666', 1111919364],
    };
    expect([numbers[7], hash([...numbers, play(state, null).number].join())]).toEqual(golden[mode]);
  });
});

describe('a level', () => {
  const { state: showing } = climb(start('fresh'), 3);

  test('shows for one second plus 0.7 a digit, or twice that when relaxed', () => {
    expect(showingMs(showing)).toBe(3100);
    expect(showingMs(start('fresh', 1, 'relaxed'))).toBe(3400);
  });

  test('takes no keys while the number shows', () => {
    for (const action of [4, 'delete', 'submit', 'show'])
      expect(rules.step(showing, action)).toBeNull();
  });

  test('can be submitted only when the slots are full, and takes no more digits then', () => {
    expect(rules.step(play(showing, 'hide', 1, 2), 'submit')).toBeNull();
    expect(rules.step(play(showing, 'hide', 1, 2, 3), 4)).toBeNull();
    expect(play(showing, 'hide', 0, 2, 3, 'delete').typed).toBe('02');
    expect(rules.step(play(showing, 'hide'), 'delete')).toBeNull();
  });

  test('in Backward is lost by typing the number as shown', () => {
    const { state } = climb(start('backward'), 8);
    expect(play(state, 'hide', ...[...state.number].map(Number), 'submit').phase).toBe('wrong');
  });

  test('draws each digit about equally often', () => {
    const digits = climb(start('fresh'), 200).numbers.flatMap((number) => [...number.slice(1)]);
    for (const digit of '0123456789') {
      expect(digits.filter((one) => one === digit).length / digits.length).toBeCloseTo(0.1, 1.7);
    }
  });
});

describe('interruptions', () => {
  const { state: showing } = climb(start('fresh'), 3);

  test('while answering, the digits are kept and the number is not shown again', () => {
    const answering = play(showing, 'hide', 7);
    expect(play(answering, null)).toEqual(answering);
    expect(rules.step(answering, 'show')).toBeNull();
  });

  test('before a showing and after a right answer, nothing changes', () => {
    const right = play(showing, 'hide', ...rightDigits(showing), 'submit');
    expect(play(right, null)).toEqual(right);
    expect(play(start('fresh'), null)).toEqual(start('fresh'));
  });

  test('two in a row count as one', () => {
    expect(play(showing, null, null)).toEqual(play(showing, null));
  });

  test('the second interrupted showing of a game marks it as assisted, and says so', () => {
    const once = play(showing, null);
    const twice = play(climb(once, 5).state, null);
    expect(rules.outcome(lose(play(once, 'show'))).assisted).toBe(false);
    expect(rules.outcome(lose(play(twice, 'show'))).assisted).toBe(true);
    expect(status(twice)).toContain('counts as assisted');
  });
});

describe('results', () => {
  test('the relaxed pace is assisted', () => {
    expect(rules.outcome(lose(play(start('growing', 1, 'relaxed'), 'show'))).assisted).toBe(true);
  });

  test('every game ranks, by score and then time', () => {
    const rank = (level) =>
      recall.rank(rules.outcome(lose(climb(start('fresh'), level).state)), 900);
    expect(rank(5)).toEqual([-4, 900]);
    expect(rank(1)[0]).toBeGreaterThan(rank(2)[0]);
  });
});

describe('deals', () => {
  test('a link opens the same deal, which comes back as stored', () => {
    fc.assert(
      fc.property(fc.constantFrom(...modes), seeds, (mode, seed) => {
        const deal = dealer.deal({ mode }, seed);
        expect(v.parse(dealSchema, dealer.fromLink(dealer.toLink(deal)))).toEqual(deal);
      }),
    );
  });

  test('a link with an unknown mode is refused with the choices', () => {
    expect(() => dealer.fromLink('sideways-1')).toThrow('fresh, growing or backward');
  });

  test('an action is a command or one digit', () => {
    const accepted = [0, 9, 10, -1, 1.5, '1', 'show', 'next'].filter((action) =>
      v.is(actionSchema, action),
    );
    expect(accepted).toEqual([0, 9, 'show']);
  });

  test('a year of dailies never changes', () => {
    const year = yearOfSeeds('recall').map((seed) => dealer.daily(seed));
    expect(year.every(({ mode, relaxed }) => mode === 'fresh' && !relaxed)).toBe(true);
    expect(
      hash(year.map((deal) => climb(rules.start(deal), 20).numbers).join(';')),
    ).toMatchInlineSnapshot(`291785684`);
  });
});
