import { expect, test } from 'vitest';
import { deleteResult } from '../../../src/storage/results/deletion.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { allResults, talliesOf } from '../../../src/storage/results/queries.ts';
import {
  begin,
  dump,
  finish,
  match,
  openTab,
  refuse,
  result,
  retry,
  storedActions,
} from './support.ts';

const ids = (results) => results.map(({ id }) => id);

test('a round that two tabs finish counts once, in its tally too', async () => {
  const [first, second] = [openTab(), openTab()];
  const save = await begin(first, ['last']);
  const copy = await second.rounds.load('a');
  finishRound(first, save, match('a', ['Ada', 'Bo'], 'won'));
  finishRound(second, copy, match('a', ['Ada', 'Bo'], 'won'));
  await Promise.all([first.outbox.settled(), second.outbox.settled()]);
  expect(await dump()).toMatchObject({
    rounds: [],
    moves: [],
    results: [{ id: 'a' }],
    tallies: [{ won: 1 }],
  });
});

test.each(['results', 'tallies'])(
  'a round stays to be finished while %s cannot be written',
  async (store) => {
    const tab = openTab();
    const save = await begin(tab, ['last']);
    const mend = refuse((name) => name === store);
    finishRound(tab, save, match('a', ['Ada', 'Bo'], 'won'));
    await retry(tab);
    expect(await storedActions()).toEqual(['last']);
    expect(await dump()).toMatchObject({ results: [], tallies: [] });
    expect(await tab.rounds.list()).toEqual([]);
    expect(await talliesOf(tab, 'game')).toMatchObject([{ won: 1 }]);

    mend();
    await retry(tab);
    expect(await dump()).toMatchObject({
      rounds: [],
      results: [{ id: 'a' }],
      tallies: [{ won: 1 }],
    });
  },
);

test('a result that waits to be stored takes its place and its name on the leaderboard', async () => {
  const tab = openTab();
  await finish(tab, result('low', 1), result('high', 9));
  const mend = refuse();
  await finish(tab, result('middle', 5));
  tab.results.rename(result('middle', 5), 'Ada');
  const expected = [{ id: 'high' }, { id: 'middle', name: 'Ada' }];
  expect(await tab.results.top('game', 'small', 2)).toMatchObject(expected);
  mend();
  await retry(tab);
  expect(await openTab().results.top('game', 'small', 2)).toMatchObject(expected);
});

test('assisted results rank last, ties go to the earlier, and links and matches do not rank', async () => {
  const tab = openTab();
  await finish(
    tab,
    result('assisted', 9, { assisted: true }),
    result('earlier', 5, { finishedAt: 2 }),
    result('later', 5),
    result('linked', 9, { origin: { kind: 'link', text: '' } }),
    result('larger', 9, { variant: 'large' }),
    match('match', ['Ada', 'Bo'], 'won'),
  );
  expect(ids(await tab.results.top('game', 'small', 10))).toEqual(['earlier', 'later', 'assisted']);
});

test('two people share one tally whoever went first, and the most played comes first', async () => {
  const tab = openTab();
  await finish(
    tab,
    match('a', ['Cy', 'Bo'], 'won'),
    match('b', ['Cy', 'Bo'], 'tied'),
    match('c', ['Bo', 'Cy'], 'lost'),
    match('d', ['Bo', 'Cy'], 'won'),
    match('e', ['Ada', 'Bo'], 'lost'),
  );
  expect(await talliesOf(tab, 'game')).toMatchObject([
    { players: ['Cy', 'Bo'], won: 2, tied: 1, lost: 1 },
    { players: ['Ada', 'Bo'], won: 0, tied: 0, lost: 1 },
  ]);
});

test('a deleted match is counted out once, and an empty tally goes', async () => {
  const tab = openTab();
  const matches = [match('a', ['Ada', 'Bo'], 'won'), match('b', ['Bo', 'Ada'], 'lost')];
  await finish(tab, ...matches);
  await deleteResult(tab, matches[1]);
  await deleteResult(tab, matches[1]);
  expect(await talliesOf(tab, 'game')).toMatchObject([{ won: 1, lost: 0 }]);
  await deleteResult(tab, matches[0]);
  expect(await dump()).toMatchObject({ results: [], tallies: [] });
});

test('naming a result that was deleted does not bring it back', async () => {
  const tab = openTab();
  await finish(tab, result());
  await deleteResult(tab, result());
  tab.results.rename(result(), 'Ada');
  expect(await allResults(tab)).toEqual([]);
});
