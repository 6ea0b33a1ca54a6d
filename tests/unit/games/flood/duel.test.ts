import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { duelPath, readDuel, writeDuel } from '../../../../src/app/sharing/duel-link.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { landOf } from '../../../../src/games/flood/model/board.ts';
import { boardOf, turned } from '../../../../src/games/flood/model/duel/boards.ts';
import { dealDuel, fromCode } from '../../../../src/games/flood/model/duel/deal.ts';
import { DUEL_SIDES } from '../../../../src/games/flood/model/duel/modes.ts';
import * as duel from '../../../../src/games/flood/model/duel/rules.ts';
import { chooseColour } from '../../../../src/games/flood/solver/duel/computer.ts';
import { Position } from '../../../../src/games/flood/solver/duel/position.ts';
import { findTurningPoint } from '../../../../src/games/flood/solver/duel/review.ts';
import { games } from '../../../support/games.ts';

const { duelRules: rules } = duel;
const recipes = fc.record({
  side: fc.constantFrom(...DUEL_SIDES),
  islands: fc.boolean(),
  seed: fc.nat(),
});
const startOf = (recipe, options = {}) => rules.start(dealDuel('two', options, recipe, 0));
const paint = (state, colour) => rules.step(state, { type: 'paint', colour });
const boardNow = (state) => state.boards.at(-1);

function playOut(state, choose) {
  while (!duel.isDecided(state)) state = paint(state, choose(state));
  return state;
}
const atRandom = (random) => (state) => duel.openColours(boardNow(state))[random(0, 3)];
const computer = (strength) => (state) => chooseColour(strength, duel.turnOf(state));

test('neither player’s colour can be chosen', () => {
  const state = startOf({ side: 6, islands: false, seed: 1 });
  const held = [0, 1].map((seat) => duel.colourOf(boardNow(state), seat));
  expect(held.map((colour) => paint(state, colour))).toEqual([null, null]);
});

test('a game ends at a majority, a full board or a run of idle turns, and the count decides it', () =>
  fc.assert(
    fc.property(recipes, (recipe) => {
      const state = playOut(startOf(recipe), atRandom(seeded(recipe.seed)));
      const { verdict, facts } = rules.outcome(state);
      const half = landOf(state.deal.board).length / 2;
      expect(Math.max(...duel.scoresOf(state.boards.at(-2)))).toBeLessThanOrEqual(half);
      const reasons = [
        Math.max(facts.cells, facts.against) > half,
        !facts.left,
        state.idle.at(-1) === 4,
      ];
      expect(reasons).toContain(true);
      expect(verdict).toBe(['lost', 'tied', 'won'][Math.sign(facts.cells - facts.against) + 1]);
    }),
    { numRuns: 30 },
  ));

test('a head start is moves before the starter’s first', () => {
  const { deal } = startOf({ side: 10, islands: false, seed: 1 }, { headStart: 'second' });
  expect([0, 1, 2, 3].map((move) => duel.seatAt(deal, move))).toEqual([1, 1, 0, 1]);
});

test('Play again swaps the starter, and Retry keeps it', async () => {
  const deal = (previous) => games.flood.dealer.deal({ mode: 'two', duelSize: '6' }, 1, previous);
  const first = await deal();
  const later = await Promise.all([true, false].map((finished) => deal({ deal: first, finished })));
  expect([first, ...later].map(({ starter }) => starter)).toEqual([0, 1, 0]);
});

/** By trying every move: 1, 0 or -1 for seat 0. */
function solved(state, known = new Map()) {
  if (duel.isDecided(state))
    return Math.sign(duel.scoresOf(boardNow(state)).reduce((a, b) => a - b));
  const key = JSON.stringify(duel.turnOf(state));
  if (!known.has(key)) {
    const values = duel
      .openColours(boardNow(state))
      .map((colour) => solved(paint(state, colour), known));
    known.set(key, (duel.seatToPlay(state) ? Math.min : Math.max)(...values));
  }
  return known.get(key);
}

test('Master plays an ending as well as trying every move does', () => {
  let endings = 0;
  for (let seed = 0; seed < 12; seed++) {
    let state = startOf({ side: 6, islands: false, seed });
    const isEnding = () => new Position(duel.turnOf(state)).freeRegions <= 5;
    while (!duel.isDecided(state) && !isEnding()) state = paint(state, computer('normal')(state));
    if (duel.isDecided(state)) continue;
    endings++;
    expect(solved(paint(state, computer('master')(state))), `seed ${seed}`).toBe(solved(state));
  }
  expect(endings).toBeGreaterThan(4);
}, 60_000);

test('Review names a move of the loser’s, and another colour that was open', () => {
  const choosers = [atRandom(seeded(3)), computer('normal')];
  const start = startOf({ side: 6, islands: false, seed: 3 });
  const state = playOut(start, (now) => choosers[duel.seatToPlay(now)](now));
  const { move, better } = findTurningPoint(state);
  expect([rules.outcome(state).verdict, duel.seatAt(state.deal, move)]).toEqual(['lost', 0]);
  expect(duel.openColours(state.boards[move])).toContain(better);
  expect(better).not.toBe(duel.movesOf(state)[move]);
});

describe('by link', () => {
  test('what a code deals never changes', () => {
    const boards = DUEL_SIDES.flatMap((side) =>
      [false, true].map((islands) => boardOf({ side, islands, seed: 123_456 })),
    );
    expect(hash(boards.join())).toMatchInlineSnapshot(`4230585594`);
  });

  test('the two see one board, each from their own corner', () =>
    fc.assert(
      fc.property(recipes, fc.constantFrom(0, 1), (recipe, starter) => {
        const deal = dealDuel('link', {}, recipe, starter);
        expect(fromCode(deal.code, false).deal).toEqual(deal);
        expect(fromCode(deal.code, true).deal).toEqual({
          ...deal,
          board: turned(deal.board),
          starter: 1 - starter,
        });
      }),
      { numRuns: 20 },
    ));

  test('a move can be taken back until it is sent', () => {
    const start = rules.start(fromCode('6pf1', false).deal);
    const moved = paint(start, duel.openColours(boardNow(start))[0]);
    expect(rules.step(moved, { type: 'undo' })).toEqual(start);
    expect(rules.step(rules.step(moved, { type: 'send' }), { type: 'undo' })).toBeNull();
  });

  test('its text gives back any moves, and 280 of them fit in 200 characters', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(5), { maxLength: 280, size: 'max' }), (moves) => {
        const link = { code: '10is1z141z3', inviter: 'ada45678', invited: 'bo345678', moves };
        expect(readDuel(writeDuel(link))).toEqual(link);
        expect(`/#/${duelPath('flood', writeDuel(link))}?n=280`.length).toBeLessThanOrEqual(200);
      }),
    ));
});
