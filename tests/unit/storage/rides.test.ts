import { expect, test } from 'vitest';
import { packUnsaved } from '../../../src/storage/carry.ts';
import { resendUnsaved } from '../../../src/storage/resend.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import { add, openTab, refuse } from './support.ts';

const date = '2027-01-05';
const rival = (name, ...stars) => ({ name, stars });

test('a ride’s note gathers what any tab or backup adds, once each', async () => {
  const [first, second] = [openTab(), openTab()];
  first.rides.skip(date, 'flood');
  first.rides.skip('2027-01-06', 'bugs');
  await first.outbox.settled();
  second.rides.skip(date, 'flood');
  second.rides.addRival(date, rival('Zoë', 3, null));
  const rides = [{ date, skipped: ['pairs'], rivals: [rival('Bo', 1, 1)] }];
  await add(second, { rides });
  expect(await first.rides.get(date)).toEqual({
    date,
    skipped: ['flood', 'pairs'],
    rivals: [rival('Zoë', 3, null), rival('Bo', 1, 1)],
  });
  expect((await readAll(first)).rides).toHaveLength(2);
});

test('a friend who sends a ride twice is there once, with the fuller ticket', async () => {
  const tab = openTab();
  for (const one of [rival('Zoë', 3, 0), rival('', 1, 1), rival('', 2, 2), rival('ZOË', 3, null)]) {
    tab.rides.addRival(date, one);
  }
  expect((await tab.rides.get(date)).rivals).toEqual([
    rival('', 1, 1),
    rival('', 2, 2),
    rival('Zoë', 3, 0),
  ]);
});

test('a skip that cannot be stored yet counts, and is carried across a reload', async () => {
  const tab = openTab();
  const mend = refuse();
  tab.rides.skip(date, 'flood');
  expect((await tab.rides.get(date)).skipped).toEqual(['flood']);
  expect((await tab.rides.get('2027-01-06')).skipped).toEqual([]);
  mend();
  const reloaded = openTab();
  resendUnsaved(reloaded, packUnsaved(tab));
  await reloaded.outbox.settled();
  expect((await openTab().rides.get(date)).skipped).toEqual(['flood']);
});

test('a note that cannot be read is reported once, and kept aside', async () => {
  const tab = openTab();
  const broken = { date, skipped: 7, rivals: [rival('Zoë', 3)] };
  await (await tab.database.open()).put('rides', broken);
  for (let read = 0; read < 2; read++) expect(await tab.rides.list()).toEqual([]);
  expect(tab.told.damaged).toEqual(['ride']);
  expect((await readAll(tab)).damaged).toMatchObject([{ text: JSON.stringify(broken) }]);
});
