import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hash } from '../../../../src/engine/hash.ts';
import { read } from '../../../../src/engine/parse.ts';
import { checkSeats } from '../../../../src/engine/seat-options.ts';
import { faceName } from '../../../../src/games/pairs/board/words.ts';
import { dealer } from '../../../../src/games/pairs/model/dealer.ts';
import { FACES } from '../../../../src/games/pairs/model/faces.ts';
import { migrations } from '../../../../src/games/pairs/model/migrations.ts';
import { actionSchema, dealSchema } from '../../../../src/games/pairs/model/schema.ts';
import { sides } from '../../../../src/games/pairs/model/stars.ts';
import { refusalOf } from '../../../support/messages.ts';
import { yearOfSeeds } from '../dailies.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const two = { mode: 'two', first: 'Ann', second: 'Bob', strength: 'master', side: '4' };

/** Pearson's statistic against an even spread, in standard deviations from what chance gives. */
function unevenness(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

describe('the deal', () => {
  test('every face comes an even number of times, and repeats only where it must', () => {
    fc.assert(
      fc.property(fc.constantFrom(...sides), seeds, (side, seed) => {
        const { tiles } = dealer.fromLink(`${side}-${seed}`);
        const copies = [...new Set(tiles)].map(
          (face) => tiles.filter((one) => one === face).length,
        );
        expect(copies.toSorted()).toEqual(
          side === 10 ? [...Array(30).fill(2), ...Array(10).fill(4)] : Array(side ** 2 / 2).fill(2),
        );
      }),
    );
  });

  test.each(sides)('no place favours a face, or the first tile’s twin, on side %i', (side) => {
    const facesByPlace = Array(side * side * FACES).fill(0);
    const twins = Array(side * side - 1).fill(0);
    for (let seed = 0; seed < 4000; seed++) {
      const { tiles } = dealer.fromLink(`${side}-${seed}`);
      for (const [place, face] of tiles.entries()) {
        facesByPlace[place * FACES + face]++;
        if (place && face === tiles[0]) twins[place - 1]++;
      }
    }
    expect(unevenness(facesByPlace)).toBeLessThan(4);
    expect(unevenness(twins)).toBeLessThan(4);
  });

  test('a face is a colour and a number from 1 to 4', () => {
    expect([0, 2, 7, 39].map((face) => faceName(face))).toEqual([
      'maroon 1',
      'maroon 3',
      'red 4',
      'white 4',
    ]);
  });

  test('Player 1 starts, each rematch swaps that, and Retry keeps it', () => {
    const first = dealer.deal(two, 1);
    const second = dealer.deal(two, 2, { deal: first, finished: true });
    const retried = dealer.deal(two, 3, { deal: second, finished: false });
    const third = dealer.deal(two, 4, { deal: retried, finished: true });
    expect([first, second, retried, third].map(({ match }) => match.starter)).toEqual([0, 1, 1, 0]);
  });

  test('the computer takes the second seat, and has no stored name', () => {
    expect(dealer.deal({ ...two, mode: 'computer' }, 1).match.players).toEqual(['Ann', null]);
  });

  test('a year of dailies never changes', () => {
    const year = yearOfSeeds('pairs').map((seed) => dealer.daily(seed));
    expect(year.every(({ tiles, match }) => tiles.length === 36 && match === null)).toBe(true);
    expect(hash(year.map(({ tiles }) => tiles).join(';'))).toMatchInlineSnapshot(`2411175350`);
  });
});

describe('links', () => {
  test('a match’s link opens the same tiles as a solo game', () => {
    fc.assert(
      fc.property(fc.constantFrom(...sides), seeds, (side, seed) => {
        const deal = dealer.deal({ ...two, side: String(side) }, seed);
        expect(dealer.fromLink(dealer.toLink(deal))).toMatchObject({
          tiles: deal.tiles,
          match: null,
        });
      }),
    );
  });

  test('a link carries the travel deck, which changes no tile', () => {
    const deal = dealer.deal({ mode: 'solo', side: '6', deck: 'travel' }, 7);
    expect(dealer.toLink(deal)).toBe('6t-7');
    expect(dealer.fromLink('6t-7')).toEqual(deal);
    expect(dealer.fromLink('6-7')).toEqual({ ...deal, deck: 'signs' });
  });

  test('what a link yields never changes', () => {
    expect(dealer.fromLink('4-123456').tiles.join(' ')).toMatchInlineSnapshot(
      `"33 4 26 13 21 24 21 4 31 34 24 13 33 31 26 34"`,
    );
    expect(
      hash(sides.map((side) => dealer.fromLink(`${side}-7`).tiles).join(';')),
    ).toMatchInlineSnapshot(`1738982527`);
  });

  test.each(['2', '5', '12', '0', '4.0', 'six', 't', '5t'])(
    'side %s is refused with the rule',
    async (side) => {
      expect(await refusalOf(() => dealer.fromLink(`${side}-1`))).toContain(
        'even number from 4 to 10',
      );
    },
  );
});

describe('names', () => {
  test.each([
    ['Ann', 'ANN'],
    ['Zo\u00eb', 'zoe\u0308'],
    ['Strauß', 'STRAUSS'],
    ['Ａnn', 'Ann'],
    ['İpek', 'ipek'],
  ])('%s and %s are the same name', (first, second) => {
    expect(checkSeats({ ...two, first, second })).toMatchObject({ field: 'second' });
  });

  test('an accent makes a different name', () => {
    expect(checkSeats({ ...two, first: 'Zoe', second: 'Zoë' })).toBeNull();
  });

  test('only the fields that a mode uses are compared', () => {
    const twice = { ...two, second: 'Ann' };
    expect(checkSeats({ ...twice, mode: 'solo' })).toBeNull();
    expect(checkSeats({ ...twice, mode: 'computer' })).toBeNull();
    expect(checkSeats({ ...two, mode: 'computer', first: 'computer' }).field).toBe('first');
  });
});

describe('schemas', () => {
  const deal = dealer.deal(two, 1);

  test.each(['two', 'computer', 'solo'])('a deal in mode %s comes back as stored', (mode) => {
    const stored = dealer.deal({ ...two, mode, side: '10' }, 1);
    expect(read(dealSchema, JSON.parse(JSON.stringify(stored)))).toEqual(stored);
  });

  test.each([
    ['a tile without a twin', { tiles: [1, ...Array(15).fill(0)] }],
    ['a board of another size than its leaderboard', { variant: '4', tiles: [0, 0, 1, 1] }],
    ['a short last row', { tiles: [0, 0, 1, 1, 2, 2] }],
    ['no tiles', { tiles: Array(16).fill(null) }],
    ['pairs where triples are needed', { matchSize: 3 }],
    ['an unknown face', { tiles: Array(16).fill(40) }],
    ['a glimpse beyond the board', { glimpse: { tiles: [16], beats: 4 } }],
    ['one player', { match: { ...deal.match, players: ['Ann'] } }],
    ['a third seat', { match: { ...deal.match, starter: 2 } }],
    ['a computer with no habit', { match: { ...deal.match, opponent: 'easy' } }],
  ])('a deal with %s is refused', (_, damage) => {
    expect(read(dealSchema, { ...deal, ...damage })).toBeNull();
  });

  test('an action names a whole tile', () => {
    const accepted = [0, 99, 100, -1, 0.5, '1'].filter((tile) =>
      read(actionSchema, { type: 'pick', tile }),
    );
    expect(accepted).toEqual([0, 99]);
  });
});

describe('a deal of release 1', () => {
  const [step] = migrations;

  test.each([
    ['solo', null],
    ['two', { opponent: 'two', players: ['Ann', 'Bob'], starter: 0 }],
    ['computer', { opponent: 'master', players: ['Ann', 'Computer'], starter: 0 }],
    ['computer', { opponent: 'master', players: ['Ann', 'Master'], starter: 0 }],
  ])('in mode %s becomes the deal that its seed gives today', (mode, match) => {
    const today = dealer.deal({ ...two, mode, side: '6' }, 9);
    expect(step.deal({ seed: 9, tiles: today.tiles, match })).toEqual(today);
  });

  test('keeps its own tiles and starter, and a person who was called Computer', () => {
    const tiles = Array.from({ length: 16 }, (_, tile) => tile >> 1);
    const match = { opponent: 'two', players: ['Ann', 'Computer'], starter: 1 };
    expect(step.deal({ seed: 9, tiles, match })).toMatchObject({ tiles, match });
  });
});
