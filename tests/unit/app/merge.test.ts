// What two phones hold after one imports the other's backup.
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { isBackupDue } from '../../../src/app/backup/due.ts';
import { planImport } from '../../../src/app/backup/plan.ts';
import { addDays } from '../../../src/engine/calendar.ts';
import { streakOf } from '../../../src/engine/streak.ts';
import { weekdaysOn } from '../../../src/engine/travel.ts';
import { now } from '../../../src/platform/clock.ts';
import { migrate } from '../../../src/storage/migrations.ts';
import { playOfResult, playsOf } from '../../../src/storage/results/days.ts';
import { deleteResult } from '../../../src/storage/results/deletion.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { historyOf } from '../../../src/storage/results/queries.ts';
import { readDays } from '../../../src/storage/results/read-days.ts';
import { defaultSettings } from '../../../src/storage/settings.ts';
import { addAll, eraseAll, readAll } from '../../../src/storage/whole-store.ts';
import { begin, finish, nothing, openTab, result, round } from '../storage/support.ts';

const MONDAY = '2027-03-01';
const morning = (day) => Date.parse(`${addDays(MONDAY, day)}T08:00Z`);
const setDay = (day) => vi.spyOn(Date, 'now').mockReturnValue(morning(day) + 3_600_000);
const dailyOf = (day) => ({ kind: 'daily', date: addDays(MONDAY, day), at: morning(day), zone: 0 });
const playedOn = (day, id = `day-${day}`, more = {}) =>
  result(id, 1, { finishedAt: morning(day), ...more });

beforeEach(() => {
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(0);
  setDay(0);
});

async function newPhone() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const tab = openTab();
  await tab.database.open();
  return tab;
}

const backupOf = async (tab) => ({ ...(await readAll(tab)), settings: await tab.settings.read() });

async function importInto(tab, backup) {
  const plan = await planImport(backup, await backupOf(tab));
  const removed = { rounds: plan.ended.map(({ round }) => round.id), results: plan.removals };
  await addAll(tab, { ...plan.additions, settings: plan.settings.declined }, removed);
  return plan;
}

const ids = async (tab) => (await historyOf(tab, 'game')).map(({ id }) => id);

/** Finishes a round as the app does, which leaves its order to the store. */
async function finishAt(tab, id, finishedAt) {
  const ended = result(id, 1, { finishedAt });
  delete ended.order;
  finishRound(tab, await begin(tab, [], id), ended);
  await tab.outbox.settled();
}

test('whatever their clocks do, phones keep their own order, and agree after a merge', async () => {
  const step = fc.tuple(fc.nat(1), fc.oneof(fc.nat(4), fc.constant('import')));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 10 }), async (steps) => {
    const phones = [await newPhone(), await newPhone()];
    for (const [index, [side, what]] of steps.entries()) {
      const [phone, before] = [phones[side], await ids(phones[side])];
      if (what === 'import') await importInto(phone, await backupOf(phones[1 - side]));
      else {
        await finishAt(phone, `r${9 - index}`, what);
        expect(await ids(phone)).toEqual([...before, `r${9 - index}`]);
      }
      expect((await ids(phone)).filter((id) => before.includes(id))).toEqual(before);
    }
    for (const side of [0, 1]) await importInto(phones[side], await backupOf(phones[1 - side]));
    expect(await ids(phones[0])).toEqual(await ids(phones[1]));
  });
  await fc.assert(property, { numRuns: 15 });
});

test('a result comes after one that another tab made, though the clock was set back', async () => {
  await finishAt(openTab(), 'won', 300_000);
  await finishAt(openTab(), 'lost', 0);
  expect(await ids(openTab())).toEqual(['won', 'lost']);
});

test('a deletion survives a merge either way, and an erasure lets a backup restore all', async () => {
  const [a, b] = [await newPhone(), await newPhone()];
  await finish(a, playedOn(-1, 'deleted'), playedOn(0, 'kept'));
  const old = await backupOf(a);
  await importInto(b, old);
  await deleteResult(a, { id: 'deleted' });

  await importInto(a, { ...old, saves: [{ round: round('deleted'), log: [] }] });
  expect((await importInto(b, await backupOf(a))).removals).toMatchObject([{ id: 'deleted' }]);
  expect([await ids(a), await ids(b), await a.rounds.list()]).toEqual([['kept'], ['kept'], []]);
  expect(streakOf(playsOf(await readDays(b)), [], now()).days, 'the import’s streak').toBe(2);

  await eraseAll(a);
  await importInto(a, old);
  expect(await ids(a)).toEqual(['deleted', 'kept']);
});

const phone = (parts, travel = []) => ({
  ...nothing,
  ...parts,
  settings: { ...defaultSettings, travel },
});

test('a daily that is finished on one phone and only opened on the other stays finished', async () => {
  const lost = playedOn(0, 'lost', { origin: dailyOf(0) });
  const opened = { round: { ...round('opened'), origin: dailyOf(0) }, log: [] };
  const [a, b] = [phone({ results: [lost] }), phone({ saves: [opened] })];
  expect((await planImport(b, a)).additions.saves).toEqual([]);
  expect((await planImport(a, b)).ended).toEqual([opened]);

  const retrying = phone({ results: [lost], saves: [opened] });
  expect((await planImport(retrying, a)).additions.saves, 'a second try').toEqual([opened]);
  const moved = phone({ saves: [{ ...opened, log: [{ action: 1, activeMs: 1 }] }] });
  expect((await planImport(a, moved)).ended, 'moves that the result lacks').toEqual([]);
});

const daysIn = (diary) =>
  [...diary.replaceAll(' ', '')].flatMap((mark, day) => (mark === 'x' ? day : []));
const streakIn = (results, travel) => streakOf(results.map(playOfResult), travel, now());

async function afterImport(backup, device, withSettings) {
  const { additions, settings } = await planImport(backup, device);
  const { travel } = {
    ...device.settings,
    ...((withSettings && settings.used) || settings.declined),
  };
  return { travel, ...streakIn([...device.results, ...additions.results], travel) };
}

test('all seven days ticked on another phone cost no past weekend, and hold from today', async () => {
  setDay(25);
  const own = phone({ results: daysIn('xxxxx.. '.repeat(4)).map((day) => playedOn(day)) });
  const everyDay = { from: addDays(MONDAY, 4), weekdays: [0, 1, 2, 3, 4, 5, 6] };
  expect(await afterImport(phone({}, [everyDay]), own, true)).toMatchObject({
    days: 20,
    travel: [{ ...everyDay, from: addDays(MONDAY, 25) }],
  });
  expect(await afterImport(phone({}, [everyDay]), own, false)).toMatchObject({
    days: 20,
    travel: [],
  });
});

test('a streak of three days a week arrives whole though the settings are declined', async () => {
  setDay(25);
  const results = daysIn('x.x.x.. '.repeat(4)).map((day) => playedOn(day));
  const backup = phone({ results }, [{ from: MONDAY, weekdays: [0, 2, 4] }]);
  const { days, travel } = await afterImport(backup, phone({}), false);
  expect([days, weekdaysOn(travel, addDays(MONDAY, 25))]).toEqual([12, [0, 1, 2, 3, 4]]);
});

// One more day at the start earns each day off a day sooner, and the third is then wasted.
const COVERED_THRICE = '.xxxxxx xxxxxxx x.x..x';
const EVERY_DAY = [{ from: '2027-01-01', weekdays: [0, 1, 2, 3, 4, 5, 6] }];

test('a day that was covered by a day off stays so when an import adds days', async () => {
  setDay(19);
  const own = phone({ results: daysIn(COVERED_THRICE).map((day) => playedOn(day)) }, EVERY_DAY);
  const earlier = phone({ results: [playedOn(0)] }, EVERY_DAY);
  expect(streakIn(own.results, EVERY_DAY).days).toBe(16);
  expect(streakIn([...own.results, ...earlier.results], EVERY_DAY).days).toBe(1);
  expect((await afterImport(earlier, own, true)).days).toBe(17);
});

test('and when an upgrade makes free play count', async () => {
  setDay(19);
  const dailies = daysIn(COVERED_THRICE).map((day) =>
    playedOn(day, `${day}`, { origin: dailyOf(day) }),
  );
  const records = {
    rounds: [],
    results: [playedOn(0), ...dailies],
    settings: { travel: EVERY_DAY },
  };
  const { results, settings } = await migrate(records, 2);
  expect(streakIn(results, settings.travel).days).toBe(17);
});

test('an import lowers neither side’s streak, and a second one changes nothing', async () => {
  setDay(40);
  const side = fc.record({
    skips: fc.array(fc.nat(40), { maxLength: 25, size: 'max' }),
    choices: fc.uniqueArray(fc.tuple(fc.nat(40), fc.subarray([0, 1, 2, 3, 4, 5, 6])), {
      selector: ([day]) => day,
      maxLength: 3,
    }),
  });
  const property = fc.asyncProperty(side, side, fc.boolean(), async (one, other, withSettings) => {
    const [backup, device] = [one, other].map(({ skips, choices }, at) => {
      const days = [...Array(41).keys()].filter((day) => !skips.includes(day) && (!at || day > 5));
      const travel = choices
        .toSorted(([a], [b]) => a - b)
        .map(([day, weekdays]) => ({ from: addDays(MONDAY, day), weekdays }));
      return phone({ results: days.map((day) => playedOn(day, `${at}-${day}`)) }, travel);
    });
    const merged = await afterImport(backup, device, withSettings);
    for (const { results, settings } of [backup, device]) {
      const { days, best } = streakIn(results, settings.travel);
      expect([merged.days >= days, merged.best >= best]).toEqual([true, true]);
    }
    const both = phone({ results: [...device.results, ...backup.results] }, merged.travel);
    expect((await planImport(backup, both)).settings.declined).toEqual({});
  });
  await fc.assert(property, { numRuns: 100 });
});

test.each([
  ['a week of play', 'x.x.x..', '', true],
  ['less than a week', 'xxxxxx', '', false],
  ['one day, long ago', 'x............', '', false],
  ['a week that was exported on its first day', 'xxxxxxx', MONDAY, false],
])('a backup is due after a week of play, and not before: %s', (_, diary, exportedOn, due) => {
  const days = daysIn(diary).map((day) => ({ date: addDays(MONDAY, day), plays: [{}] }));
  expect(isBackupDue(days, exportedOn, addDays(MONDAY, diary.length - 1))).toBe(due);
});
