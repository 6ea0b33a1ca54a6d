import { expect, test, vi } from 'vitest';
import { readCopy, writeCopy } from '../../../src/storage/settings-copy.ts';
import { defaultSettings } from '../../../src/storage/settings.ts';
import { createStore } from '../../../src/storage/store.ts';
import { eraseAll } from '../../../src/storage/whole-store.ts';
import { dump, openTab, raw, refuse, retry } from './support.ts';

function storeText(text: string | null) {
  vi.stubGlobal('localStorage', { getItem: () => text, setItem: (_, next) => (text = next) });
}

async function change(tab, changes) {
  tab.settings.change(changes);
  await tab.outbox.settled();
}

const stored = () => openTab().settings.read();

test('a first visit has the defaults, with or without localStorage', async () => {
  expect(await stored()).toEqual(defaultSettings);
  expect(() => writeCopy(defaultSettings)).not.toThrow();
});

test('a change leaves other fields alone, those of a later release too', async () => {
  await (await raw()).put('settings', { of: 'release 4' }, 'later');
  await change(openTab(), { name: 'Åsa' });
  await change(openTab(), { theme: 'dark' });
  const changed = { name: 'Åsa', theme: 'dark', later: { of: 'release 4' } };
  expect(await stored()).toEqual({ ...defaultSettings, ...changed });
});

test('a tab that has not read the settings takes nothing from those that collect things', async () => {
  const [first, second] = ['2027-01-04', '2027-02-01'].map((from, day) => ({
    from,
    weekdays: [day],
  }));
  await change(openTab(), { met: ['a/b'], travel: [first], variants: { a: '1' } });
  await change(openTab(), { met: ['c/d'], travel: [second], variants: { c: '2' } });
  expect(await stored()).toMatchObject({
    met: ['a/b', 'c/d'],
    travel: [first, second],
    variants: { a: '1', c: '2' },
  });
});

test('a change that cannot be stored yet is read all the same, and is stored later', async () => {
  const tab = openTab();
  await tab.database.open();
  const mend = refuse();
  await change(tab, { sound: true });
  expect([(await tab.settings.read()).sound, (await stored()).sound]).toEqual([true, false]);
  mend();
  await retry(tab);
  expect((await stored()).sound).toBe(true);
});

test.each([
  ['{"sound":true,"the', {}],
  ['[]', {}],
  ['{"sound":true,"theme":7}', { sound: true }],
])('the older text %s is set aside once, and what is sound of it stands', async (text, sound) => {
  storeText(text);
  const tabs = [openTab(), openTab()];
  for (const tab of tabs) {
    expect(await tab.settings.read()).toEqual({ ...defaultSettings, ...sound });
    tab.settings.setAsideDamaged();
    await tab.outbox.settled();
  }
  expect(tabs.map(({ told }) => told.damaged)).toEqual([['settings'], []]);
  const [kept] = (await dump()).damaged;
  expect(Object.values(JSON.parse(kept.text))).toEqual([sound.sound ? 7 : text]);
});

test('the copy holds nothing that a streak depends on', () => {
  storeText(null);
  writeCopy({ ...defaultSettings, theme: 'dark', travel: [{ from: '2027-01-04', weekdays: [] }] });
  expect(readCopy()).toMatchObject({ theme: 'dark' });
  expect(readCopy()).not.toHaveProperty('travel');
});

test('a new player’s settings are made once, and again by an erasure', async () => {
  const events = { problem() {}, saved() {} };
  const openIn = (name) => createStore(null, null, events, () => ({ name }));
  expect(await openIn('Cairo').settings.read()).toMatchObject({ name: 'Cairo' });
  const moved = openIn('Paris');
  await change(moved, { sound: true });
  expect(await moved.settings.read()).toMatchObject({ name: 'Cairo' });
  await eraseAll(moved);
  expect(await moved.settings.read()).toEqual({ ...defaultSettings, name: 'Paris' });
});
