import { expect, test } from 'vitest';
import { LAST_TIME } from '../../../src/engine/schema.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { allResults } from '../../../src/storage/results/queries.ts';
import { begin, dump, openTab, play, result, round, storedActions } from './support.ts';

/** Two tabs on one round, of which the first then makes `ahead` more moves. */
async function twoTabs(ahead: unknown[] = []) {
  const [first, second] = [openTab(), openTab()];
  const newer = await begin(first, ['shared']);
  const older = await second.rounds.load('a');
  play(first, newer, ...ahead);
  await first.outbox.settled();
  return { first, second, newer, older };
}

const cases = [1, 2, 3].flatMap((ahead) => [0, 1, 2, 3].map((late) => [ahead, late]));
const moves = (count, name) => Array.from({ length: count }, (_, index) => `${name} ${index}`);

test.each(cases)('a tab %i behind cannot add %i moves and finish', async (ahead, late) => {
  const { second, older } = await twoTabs(moves(ahead, 'newer'));
  play(second, older, ...moves(late, 'older'));
  finishRound(second, older, result());
  await second.outbox.settled();
  expect(second.told.stale).toEqual(['a']);
  expect(await storedActions()).toEqual(['shared', ...moves(ahead, 'newer')]);
  expect(await allResults(second)).toEqual([]);
});

test('a tab that has caught up can play on', async () => {
  const { second, older } = await twoTabs(['newer']);
  play(second, older, 'late');
  play(second, await second.rounds.load('a'), 'next');
  await second.outbox.settled();
  expect(await storedActions()).toEqual(['shared', 'newer', 'next']);
});

test('a round that was quit gets neither moves nor a result from a tab that is behind', async () => {
  const { first, second, newer, older } = await twoTabs();
  first.rounds.end(newer);
  await first.outbox.settled();
  second.rounds.open(older, { openedAt: 2 });
  play(second, older, 'late');
  finishRound(second, older, result());
  await second.outbox.settled();
  expect(second.told.stale).toEqual(['a']);
  expect(await dump()).toMatchObject({ rounds: [], moves: [], results: [] });
});

test('of two tabs that move at the same moment, one wins whole', async () => {
  const { first, second, newer, older } = await twoTabs();
  play(first, newer, 'first');
  play(second, older, 'second', 'second again');
  await Promise.all([first.outbox.settled(), second.outbox.settled()]);
  expect(await storedActions()).toEqual(['shared', 'first']);
  expect([first.told.stale, second.told.stale]).toEqual([[], ['a']]);
});

test('the round opened last is listed first, even when the clock was set back', async () => {
  const [first, second] = [openTab(), openTab()];
  const ids = async (tab) => (await tab.rounds.list()).map(({ id }) => id);
  await first.rounds.begin(round('a', 5000));
  await first.outbox.settled();
  await ids(second);
  await second.rounds.begin(round('b', 10));
  expect(await ids(second)).toEqual(['b', 'a']);
  second.rounds.open(await second.rounds.load('a'), { openedAt: 5 });
  expect(await ids(second)).toEqual(['a', 'b']);
});

test('a round dated at the end of time does not spoil those that follow it', async () => {
  const tab = openTab();
  await tab.rounds.begin(round('a', LAST_TIME));
  await begin(tab, [1], 'b');
  expect(await storedActions('b')).toEqual([1]);
});
