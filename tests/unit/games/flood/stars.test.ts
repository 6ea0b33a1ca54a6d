import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flood } from '../../../../src/games/flood/index.ts';
import { prospect } from '../../../../src/games/flood/model/prospect.ts';
import { boardNow, movesMade, rules } from '../../../../src/games/flood/model/rules.ts';
import { movesFor, starsIn } from '../../../../src/games/flood/model/stars.ts';
import { nextStar } from '../../../../src/games/flood/screens/ticket.ts';
import { dealOf } from '../../../../src/games/flood/solver/dealer.ts';
import { solve } from '../../../../src/games/flood/solver/solve.ts';
import { station } from '../../../support/flood-stations.ts';
import { t } from '../../../support/messages.ts';
import { after, twisted } from './support.ts';

const starsOf = (state) => flood.modeOf('station').stars(rules.outcome(state));

test('the stars in reach never rise, never hide one that can be had, and end as the ticket’s', () => {
  const slips = fc.array(fc.option(fc.nat(5), { freq: 2 }), { maxLength: 8 });
  fc.assert(
    fc.property(twisted, fc.nat(3), slips, (puzzle, spare, slips) => {
      const solution = solve(puzzle.board, puzzle);
      fc.pre(solution?.length > 0);
      const deal = { ...puzzle, solution, par: solution.length + spare };
      let state = rules.start(deal);
      expect(prospect(state)).toEqual({ stars: 3, helped: false });
      for (let turn = 0; !rules.outcome(state); turn++) {
        const { stars } = prospect(state);
        const rest = solve(boardNow(state), deal);
        expect(stars).toBeGreaterThanOrEqual(starsIn(deal, movesMade(state) + rest.length));
        state = rules.step(state, { type: 'paint', colour: slips[turn] ?? rest[0] }) ?? state;
        expect(prospect(state).stars).toBeLessThanOrEqual(stars);
      }
      expect(prospect(state).stars).toBe(starsOf(state));
    }),
    { seed: 3 },
  );
});

test('a star goes as soon as more colours are left than moves for it', () => {
  const stripes = dealOf('0000011111222223333344444');
  expect([[1], [5], [5, 0]].map((moves) => prospect(after(stripes, moves)).stars)).toEqual([
    3, 2, 0,
  ]);
  expect(prospect(rules.step(after(stripes, [5]), { type: 'undo' }))).toEqual({
    stars: 3,
    helped: true,
  });
});

test.each([0, 1, 2, 3, 4])(
  'with %i moves to spare, the ticket’s advice earns its star',
  (spare) => {
    // Its board has three colours, so the other three take nothing.
    const { board, solution } = station(1);
    const best = solution.length;
    const deal = { board, solution, par: best + spare };
    const playIn = (moves) => {
      const idle = Array.from({ length: moves - best }, (_, move) => 4 + (move % 2));
      return after(deal, [...idle, ...solution].slice(0, deal.par));
    };

    for (let moves = best + 1; moves <= deal.par + 1; moves++) {
      const stars = starsOf(playIn(moves));
      const needed = movesFor(deal, stars + 1);
      const advice = [
        t('flood.nextStar.first', { moves: needed }),
        t('flood.nextStar.second', { fewer: moves - needed }),
        moves - needed === 1 && t('flood.nextStar.third'),
      ][stars];
      expect(nextStar({ ...rules.outcome(playIn(moves)), variant: 'station' })).toBe(advice);
      expect(starsOf(playIn(needed))).toBeGreaterThan(stars);
    }
  },
);
