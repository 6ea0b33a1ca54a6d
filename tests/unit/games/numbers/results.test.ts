import { describe, expect, test } from 'vitest';
import { starsOf } from '../../../../src/engine/contract/mode.ts';
import { numbers } from '../../../../src/games/numbers/index.ts';
import { scoredDeal } from '../../../../src/games/numbers/model/deal.ts';
import { reasonOf } from '../../../../src/games/numbers/model/reason.ts';
import { stepsOf } from '../../../../src/games/numbers/model/steps.ts';
import { slipsOf } from '../../../../src/games/numbers/screens/review/slips.ts';
import { headline, nextStar } from '../../../../src/games/numbers/screens/ticket.ts';
import { searches } from '../../../../src/games/numbers/solver/searches.ts';
import { stations } from '../../../support/numbers-stations.ts';
import '../../../support/messages.ts';
import { actionsOf, blunders, undoing } from './support.ts';

const ending = (variant, facts, verdict = 'won') => ({
  variant,
  verdict,
  facts: { generates: 0, score: 0, ...facts },
  assisted: false,
});

test.each([
  ['beginner', [3, 3, 2, 2, 1, 1, 1]],
  ['intermediate', [3, 3, 3, 2, 2, 1, 1]],
  ['expert', [3, 3, 3, 3, 2, 2, 1]],
  ['classic', [3, 3, 3, 3, 2, 2, 1]],
])('a clear at %s earns stars by its Generates', (variant, stars) => {
  expect(stars.map((_, generates) => starsOf(numbers, ending(variant, { generates })))).toEqual(
    stars,
  );
});

test("a deal's own marks come before its level's", () => {
  const own = { ...ending('expert', { generates: 1 }), marks: [999, 1, 0] };
  expect(starsOf(numbers, own)).toBe(2);
  expect(nextStar(own)).toBe('At most 0 Generates earn the third star.');
});

test('the ticket says what the next star takes', () => {
  expect([1, 2, 4].map((generates) => nextStar(ending('beginner', { generates })))).toEqual([
    null,
    'At most 1 Generate earns the third star.',
    'At most 3 Generates earn the second star.',
  ]);
  expect([{}, { undos: 1 }, { hints: 1 }].map((used) => nextStar(ending('station', used)))).toEqual(
    [null, 'Win without Undo or Hint for the third star.', 'Win without Hint for the second star.'],
  );
});

test('a loss has no stars and no rank, and the one with fewer digits left got further', () => {
  const lost = ending('expert', { generates: 4, left: 12 }, 'lost');
  const { rank, reach } = numbers.modeOf('expert');
  expect([starsOf(numbers, lost), rank(lost, 1)]).toEqual([0, null]);
  expect(reach(lost)).toEqual([12, 4]);
  expect(headline(lost)).toBe('Ended with 12 digits left');
});

describe('Review', () => {
  const search = async (position, generates) => searches.quick(position, generates);
  const review = (deal, moves, won, ask = search) =>
    slipsOf(deal, stepsOf(deal, actionsOf(moves)), won, ask);

  test('has a step for each change of the board, and none for a miss or a hint', () => {
    const moves = [[0, 2], 'hint', [0, 1], 'undo', 'generate'];
    const steps = stepsOf(scoredDeal('custom', '1923'), actionsOf(moves));
    expect(steps.map(({ next, actions }) => [next?.type, actions])).toEqual([
      ['pair', 0],
      ['undo', 5],
      ['generate', 6],
      [undefined, 7],
    ]);
  });

  test('marks the move that froze the board as proved', async () => {
    const slips = await review(scoredDeal('custom', '551112'), [[0, 1], [2, 3], 'resign'], false);
    expect(slips).toMatchObject([{ index: 1, kind: 'lost' }]);
  });

  test('claims no loss where the search only found nothing', async () => {
    const deal = scoredDeal('custom', '1955', [
      [0, 1],
      [2, 3],
    ]);
    const slips = await review(deal, [[2, 3]], false, async () => 'unknown');
    expect(slips).toEqual([{ index: 0, kind: 'unknown', line: deal.line }]);
  });

  test('marks the Generate that cost the third star of a win', async () => {
    const deal = { ...scoredDeal('custom', '5519'), marks: [999, 1, 0] };
    const moves = [[0, 1], 'generate', [2, 3], [4, 5]];
    expect(await review(deal, moves, true)).toEqual([{ index: 1, kind: 'stars', line: [[2, 3]] }]);
  });

  test("finds a station's slip behind its Undos, and none in a clean win", async () => {
    const deal = stations[10];
    const slips = await review(deal, [...undoing(blunders(deal)), ...deal.line], true);
    const index = deal.guided - 1;
    expect(slips).toEqual([{ index, kind: 'lost', line: deal.line.slice(index) }]);
    expect(await review(deal, deal.line, true)).toEqual([]);
  });

  test('does not count a run of Undos as attempts', async () => {
    const deal = stations[19];
    const first = blunders(deal);
    const moves = [...undoing(first), ...undoing(deal.line.slice(0, 3)), ...deal.line];
    const [slip, ...others] = await review(deal, moves, true);
    expect([slip.kind, slip.index < first.length, others]).toEqual(['lost', true, []]);
  });

  test('keeps the mark on one Generate too many when an Undo follows it', async () => {
    const deal = scoredDeal('beginner', '11223344556677889911');
    const rest = searches.quick({ cells: deal.cells.repeat(4) });
    const moves = ['generate', 'generate', [0, 1], 'undo', ...rest];
    expect(await review(deal, moves, true)).toMatchObject([{ index: 1, kind: 'stars' }]);
  });

  test.each([
    ['generate', [[0, 1]], { kind: 'early' }],
    [[0, 1], ['generate'], { kind: 'kept', slots: [0, 1] }],
    [[9, 10], [[0, 1]], { kind: 'idle', slots: [9, 10] }],
    // The first pair takes its row with it, so the second is at other slots by then.
    [
      [9, 10],
      [
        [0, 1],
        [0, 1],
      ],
      { kind: 'later', slots: [9, 10] },
    ],
    [
      [9, 10],
      [
        [0, 1],
        [1, 2],
      ],
      { kind: 'partner', slots: [10, 11] },
    ],
  ])('tells why %j lost by what the solution %j does', (slip, solution, reason) => {
    expect(reasonOf('550000000191', slip, solution)).toEqual(reason);
  });
});
