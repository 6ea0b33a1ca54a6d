import fc from 'fast-check';
import { expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { seeded } from '../../../../src/engine/random.ts';
import { reachOf } from '../../../../src/engine/reach.ts';
import { bugs as entry } from '../../../../src/games/bugs/index.ts';
import { dealer } from '../../../../src/games/bugs/model/dealer.ts';
import { dealLevel, levels } from '../../../../src/games/bugs/model/levels.ts';
import { prospect } from '../../../../src/games/bugs/model/prospect.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { isOver } from '../../../../src/games/bugs/model/state.ts';
import { draft } from '../../../../src/games/bugs/puzzles/draft.ts';
import line from '../../../../src/games/bugs/puzzles/line.ts';
import { nextStar } from '../../../../src/games/bugs/screens/ticket.ts';
import { bugs as bot } from '../../../support/bots/bugs.ts';
import '../../../support/messages.ts';
import { runUntil } from './tables.ts';

test('the stars in reach never rise, and end as the ticket’s', () => {
  const deals = fc.oneof(
    fc.tuple(fc.constantFrom(...levels), fc.nat()).map(([level, seed]) => dealLevel(level, seed)),
    fc.integer({ min: 1, max: 30 }).map((number) => line.deal(number)),
    fc.nat().map((seed) => draft(['butterfly'], 1, seed)),
  );
  fc.assert(
    fc.property(deals, fc.nat(), (deal, seed) => {
      const random = seeded(seed);
      const inReach = [3];
      let state = rules.start(deal);
      while (!isOver(state)) {
        state = rules.step(state, random(0, 400) ? bot(state, random) : { type: 'relax' }) ?? state;
        inReach.push(reachOf(prospect(state), false).stars);
      }
      expect(inReach).toEqual(inReach.toSorted().reverse());
      expect(inReach.at(-1)).toBe(starsOf(entry, { ...rules.outcome(state), variant: deal.level }));
    }),
    { numRuns: 30, seed: 1 },
  );
});

test.each([...levels, 'station', 'express'])('in %s, advice earns the next star', (variant) => {
  const fact = ['swarm', 'wild'].includes(variant) ? 'score' : 'food';
  const ending = (got) => ({ variant, facts: { score: 0, food: 0, [fact]: got }, assisted: false });
  for (const got of fact === 'food' ? [0, 1, 2, 3, 4] : [0, 499, 800, 1999, 2500, 6999]) {
    const [figure] = /all five|[\d,]+/.exec(nextStar(ending(got)));
    const asked = figure === 'all five' ? 5 : Number(figure.replace(',', ''));
    const stars = starsOf(entry, ending(got));
    expect([asked - 1, asked].map((one) => starsOf(entry, ending(one)))).toEqual([
      stars,
      stars + 1,
    ]);
  }
});

test('the relaxed pace is assisted, whether the menu or the board chose it, and is no move', () => {
  const standard = rules.start(dealer.deal({ level: '1', pace: 'standard' }, 3));
  const byMenu = rules.start(dealer.deal({ level: '1', pace: 'relaxed' }, 3));
  const byBoard = rules.step(standard, { type: 'relax' });
  const assisted = (state) => rules.outcome(runUntil(state, () => false)).assisted;
  expect([standard, byMenu, byBoard].map(assisted)).toEqual([false, true, true]);
  expect([rules.hasMoved(byBoard), rules.step(byBoard, { type: 'relax' })]).toEqual([false, null]);
});
