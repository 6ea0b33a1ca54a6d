import { expect, test } from 'vitest';
import { readCompanions } from '../../../src/app/screens/friends/companions.ts';
import { tableOf } from '../../../src/app/screens/friends/week.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import { add, finish, openTab, result } from './support.ts';

const zoe = { name: 'Zoë', rider: 'zoe45678' };
const scoreOf = (sender, score) => ({
  ...sender,
  verdict: 'won',
  facts: { score },
  assisted: false,
  activeMs: 1000,
});
const answer = (id, score, dealKey, ...challenges) => result(id, score, { dealKey, challenges });
const recordsIn = async (tab) =>
  (await readCompanions(tab)).map(({ name, record }) => [name, record]);

test('only the first contest with a friend on a deal counts, whatever name they go under', async () => {
  const tab = openTab();
  await finish(
    tab,
    answer('a', 1, 'one', scoreOf(zoe, 2)),
    answer('b', 3, 'one', scoreOf(zoe, 2)),
    answer('c', 3, 'two', scoreOf({ ...zoe, name: 'Z' }, 2)),
  );
  tab.results.addChallenges(result('c'), [scoreOf(zoe, 9)]);
  expect(await recordsIn(tab)).toEqual([['Zoë', { ahead: 1, level: 0, behind: 1 }]]);
});

test('two riders of one name stay apart, and a name from an old link joins its one rider', async () => {
  const tab = openTab();
  const [al, other] = ['al345678', 'al000000'].map((rider) => ({ name: 'Al', rider }));
  await finish(
    tab,
    answer('a', 2, 'one', ...[zoe, { name: 'ZOË' }, al, other].map((one) => scoreOf(one, 2))),
  );
  const level = (count) => ({ ahead: 0, level: count, behind: 0 });
  expect(await recordsIn(tab)).toEqual([
    ['Al', level(1)],
    ['Al', level(1)],
    ['Zoë', level(2)],
  ]);
});

test('the results of an earlier release’s backup bring their record with them', async () => {
  const tab = openTab();
  await add(tab, { results: [answer('a', 3, 'one', scoreOf({ name: 'Bo' }, 1))] });
  expect(await recordsIn(tab)).toEqual([['Bo', { ahead: 1, level: 0, behind: 0 }]]);
});

test('a friend who was removed stays away through an older backup, and comes back with a link', async () => {
  const tab = openTab();
  tab.friends.hear(zoe);
  const { friends } = await readAll(tab);
  tab.friends.remove(zoe.rider);
  await add(tab, { friends });
  expect(await readCompanions(tab)).toEqual([]);
  tab.friends.hear(zoe);
  expect(await readCompanions(tab)).toHaveLength(1);
});

test('the week’s table has the last seven days, in whatever order the links are opened', async () => {
  const tab = openTab();
  tab.friends.hear(zoe, { until: '2027-01-08', stars: { '2027-01-07': 12, '2027-01-08': 3 } });
  tab.friends.hear(zoe, {
    until: '2027-01-07',
    stars: { '2027-01-01': 15, '2027-01-02': 1, '2027-01-07': 4 },
  });
  tab.friends.hear({ name: 'Bo', rider: 'bo345678' });
  const table = tableOf(
    { until: '2027-01-08', stars: { '2027-01-08': 16 } },
    await readCompanions(tab),
  );
  expect(table.map(({ friend, place, total }) => [place, friend?.name, total])).toEqual([
    [1, undefined, 16],
    [1, 'Zoë', 16],
    [3, 'Bo', 0],
  ]);
});

test('a ride’s unnamed sender from an old link is there once, though they sent it twice', async () => {
  const tab = openTab();
  for (const stars of [
    [3, null],
    [3, 2],
    [1, 1],
  ])
    tab.rides.addRival('2027-01-04', { name: '', stars });
  const { rivals } = await tab.rides.get('2027-01-04');
  expect(rivals.map(({ stars }) => stars)).toEqual([
    [3, 2],
    [1, 1],
  ]);
});
