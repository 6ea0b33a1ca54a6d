import { expect, test } from 'vitest';
import { PlaceTaken } from '../../../src/storage/rounds.ts';
import {
  actionsOf,
  add,
  dump,
  openTab,
  play,
  refuse,
  retry,
  round,
  storedActions,
} from './support.ts';

const own = (id) => ({ ...round(id), origin: { kind: 'free' } });

test('of two tabs that begin in one place at the same moment, one finds that it is behind', async () => {
  const [first, second] = [openTab(), openTab()];
  await Promise.all([first.database.open(), second.database.open()]);
  await Promise.all([first.rounds.begin(own('a')), second.rounds.begin(own('b'))]);
  await Promise.all([first.outbox.settled(), second.outbox.settled()]);
  expect([first.told.stale, second.told.stale]).toEqual([[], ['b']]);
  expect((await dump()).rounds).toMatchObject([{ id: 'a' }]);
  expect(await second.rounds.list()).toMatchObject([{ id: 'a' }]);
});

test('a round takes the place of one that it has ended, unless that has moved on elsewhere', async () => {
  const [first, second] = [openTab(), openTab()];
  first.rounds.end(await first.rounds.begin(own('a')));
  const behind = await first.rounds.begin(own('b'));
  play(second, await second.rounds.load('b'), 'elsewhere');
  await second.outbox.settled();
  first.rounds.end(behind);
  await expect(first.rounds.begin(own('c'))).rejects.toThrow(PlaceTaken);
  expect(await storedActions('b')).toEqual(['elsewhere']);
});

test('a round that was played while storage failed is kept, and says that it shares its place', async () => {
  const [first, second] = [openTab(), openTab()];
  const mend = refuse((_, record) => record.id === 'a');
  play(first, await first.rounds.begin(own('a')), 'in memory');
  await expect(first.rounds.begin(own('c'))).rejects.toThrow(PlaceTaken);
  await second.rounds.begin(own('b'));
  mend();
  await retry(first);
  expect(first.told.crowded).toContain('b');
  expect([await storedActions('a'), await storedActions('b')]).toEqual([['in memory'], []]);
});

test('an import names a round that has taken a place since it was planned', async () => {
  const tab = openTab();
  await tab.rounds.begin(own('a'));
  const saves = [{ round: own('b'), log: [] }];
  expect(await add(tab, { saves })).toMatchObject([{ id: 'a' }]);
});

test('a round that its game has migrated is stored with its migrated log', async () => {
  const tab = openTab();
  const save = await tab.rounds.begin(own('a'));
  play(tab, save, 'old');
  Object.assign(save, {
    round: { ...save.round, rulesVersion: 2 },
    log: [{ action: 'new', activeMs: 0 }],
  });
  tab.rounds.open(save, {});
  play(tab, save, 'next');
  await tab.outbox.settled();
  const stored = await openTab().rounds.load('a');
  expect([stored.round.rulesVersion, ...actionsOf(stored)]).toEqual([2, 'new', 'next']);
});
