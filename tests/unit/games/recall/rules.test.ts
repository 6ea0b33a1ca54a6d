import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { warning } from '../../../../src/games/recall/board/words.ts';
import { recall } from '../../../../src/games/recall/index.ts';
import { modes } from '../../../../src/games/recall/model/deal.ts';
import { dealer } from '../../../../src/games/recall/model/dealer.ts';
import { starMarks } from '../../../../src/games/recall/model/marks.ts';
import { migrations } from '../../../../src/games/recall/model/migrations.ts';
import { mistakes, rules } from '../../../../src/games/recall/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/recall/model/schema.ts';
import { showingMs } from '../../../../src/games/recall/model/showing.ts';
import { headline, nextStar } from '../../../../src/games/recall/screens/ticket.ts';
import { refusalOf } from '../../../support/messages.ts';
import { playOut, spans } from '../../../support/recall.ts';
import { yearOfSeeds } from '../dailies.ts';
import { play, rightDigits, seeds } from './support.ts';

const start = (mode, seed = 1, pace = 'standard') => rules.start(dealer.deal({ mode, pace }, seed));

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
    expect(warning(twice)).toContain('counts as assisted');
  });
});

describe('results', () => {
  test('the relaxed pace is assisted', () => {
    expect(rules.outcome(lose(play(start('growing', 1, 'relaxed'), 'show'))).assisted).toBe(true);
  });

  test('every game ranks, by score and then time', () => {
    const rank = (level) =>
      recall.modeOf('fresh').rank(rules.outcome(lose(climb(start('fresh'), level).state)), 900);
    expect(rank(5)).toEqual([-4, 900]);
    expect(rank(1)[0]).toBeGreaterThan(rank(2)[0]);
  });
});

describe('stars', () => {
  const ending = (variant, score) => ({
    variant,
    verdict: 'ended',
    facts: { score },
    assisted: false,
  });

  test.each(modes)('in %s, each comes at its mark, and the ticket names the next', (mode) => {
    const { stars } = recall.modeOf(mode);
    for (const [earned, mark] of starMarks.get(mode).entries()) {
      expect([stars(ending(mode, mark - 1)), stars(ending(mode, mark))]).toEqual([
        earned,
        earned + 1,
      ]);
      expect(nextStar(ending(mode, mark - 1))).toBe(
        `${mark} digits earn the ${['first', 'second', 'third'][earned]} star.`,
      );
    }
    expect(nextStar(ending(mode, starMarks.get(mode)[2]))).toBeNull();
  });

  test.each(modes)(
    'in %s, each size of memory mostly earns its star, and seldom the next',
    (mode) => {
      for (const [at, span] of Object.values(spans).entries()) {
        const deals = Array.from({ length: 100 }, (_, seed) => dealer.deal({ mode }, seed));
        const stars = deals.map((deal) => recall.modeOf(mode).stars(playOut(deal, span)));
        expect(stars.filter((count) => count > at).length).toBeGreaterThan(55);
        expect(stars.filter((count) => count > at + 1).length).toBeLessThan(25);
      }
    },
  );

  test('a mode from a later version has none', () => {
    expect(recall.modeOf('sideways').stars(ending('sideways', 9))).toBeNull();
    expect(nextStar(ending('sideways', 9))).toBeNull();
  });

  test('the headline gives the length', () => {
    expect([0, 1, 8].map((score) => headline(ending('fresh', score)))).toEqual([
      'Not this time',
      '1 digit recalled',
      '8 digits recalled',
    ]);
  });
});

test('a round has been moved in from its first digit on, even if that is deleted', () => {
  const seen = play(start('fresh'), 'show', 'hide');
  expect([seen, play(seen, 5), play(seen, 5, 'delete')].map(rules.hasMoved)).toEqual([
    false,
    true,
    true,
  ]);
});

describe('deals', () => {
  test.each(modes)('a %s deal of version 1 becomes the one that is dealt now', (mode) => {
    for (const [pace, relaxed] of [
      ['standard', false],
      ['relaxed', true],
    ]) {
      expect(migrations[0].deal({ mode, seed: 7, relaxed })).toEqual(
        dealer.deal({ mode, pace }, 7),
      );
    }
    expect(() => migrations[0].deal({ mode, seed: -1, relaxed: false })).toThrow();
  });

  test('the rules take the pace and the order from the deal, and not from its name', () => {
    const pace = { leadMs: 200, digitMs: 100 };
    const deal = { ...dealer.fromLink('fresh-1'), pace, order: 'sorted' };
    const { state } = climb(rules.start(deal), 6);
    expect(showingMs(state)).toBe(800);
  });

  test('a link opens the same deal, which comes back as stored', () => {
    fc.assert(
      fc.property(fc.constantFrom(...modes), seeds, (mode, seed) => {
        const deal = dealer.deal({ mode }, seed);
        expect(v.parse(dealSchema, dealer.fromLink(dealer.toLink(deal)))).toEqual(deal);
      }),
    );
  });

  test('a link with an unknown mode is refused with the choices', async () => {
    expect(await refusalOf(() => dealer.fromLink('sideways-1'))).toContain(
      'fresh, growing or backward',
    );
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
