import { expect, test, vi } from 'vitest';
import { readStamps, stampsOf } from '../../../src/app/screens/progress/stamps/earned.ts';
import { catalogue, findGame } from '../../../src/app/shell/catalogue.ts';
import { addDays } from '../../../src/engine/calendar.ts';
import { deleteResult } from '../../../src/storage/results/deletion.ts';
import { t } from '../../support/messages.ts';
import { finish, openTab, result } from '../storage/support.ts';

const app = vi.hoisted(() => ({ store: null }));
vi.mock('../../../src/app/state/store.svelte.ts', () => app);
vi.mock('../../../src/app/state/now.ts', () => ({
  now: () => ({ at: Date.parse('2029-01-01'), zone: 0 }),
  today: () => '2029-01-01',
}));
vi.mock('../../../src/app/state/settings.svelte.ts', () => ({
  settings: { current: { travel: [] } },
}));

/** By game, the facts of a station or stop with three stars. */
const perfect = {
  flood: { facts: { moves: 5, best: 5, left: 0 } },
  numbers: { facts: { generates: 0, score: 0 } },
  pairs: { facts: { turns: 8, pairs: 8, against: 0, conceded: 0, slips: 0 }, marks: [9, 3, 1] },
  recall: { facts: { score: 5, right: 3 } },
  bugs: { facts: { score: 9, food: 5 } },
};

const names = (slots) => slots.filter(({ held }) => held).map(({ stamp }) => t(stamp.name));

function newPlayer() {
  const tab = (app.store = openTab(findGame));
  let finishedAt = 0;
  return {
    tab,
    /** Finishes a round, and gives it with the names of the stamps on its ticket. */
    async play(game, more) {
      const one = result(`r${++finishedAt}`, 0, {
        game,
        variant: 'station',
        ...perfect[game],
        finishedAt,
        ...more,
      });
      await finish(tab, one);
      return Object.assign(names(await stampsOf(one)), { result: one });
    },
    held: async () => names(Object.values(await readStamps()).flat()),
  };
}

const stop = (date) => ({ origin: { kind: 'ride', date, at: Date.parse(date), zone: 0 } });

test('a newcomer has 27 stamps to earn, each with its own name and picture', async () => {
  newPlayer();
  const slots = Object.values(await readStamps()).flat();
  expect(names(slots)).toEqual([]);
  expect(new Set(slots.map(({ stamp }) => t(stamp.name))).size).toBe(27);
  expect(new Set(slots.map(({ stamp }) => stamp.lines)).size).toBe(27);
  for (const { entry, stamp } of slots.filter(({ entry }) => entry)) {
    expect(entry.modes.map(({ id }) => id)).toContain(stamp.variant);
  }
});

test('a ride’s stamps are on the ticket of its last stop, and only the first time', async () => {
  const { play } = newPlayer();
  const ride = async (date) => {
    const tickets = [];
    for (const { id } of catalogue) tickets.push([...(await play(id, stop(date)))]);
    return tickets;
  };
  expect(await ride('2026-12-05')).toEqual([[], [], [], [], ['All aboard', 'First class']]);
  expect(await ride('2026-12-06')).toEqual([[], [], [], [], ['Sunday service']]);
});

test('a ride with skipped stops is a ride, but no perfect one', async () => {
  const { tab, play, held } = newPlayer();
  for (const { id } of catalogue) tab.rides.skip('2026-12-07', id);
  expect(await held()).toEqual([]);
  expect([...(await play('flood', stop('2026-12-07')))]).toEqual(['All aboard']);
});

test('the fifth day of a streak earns its stamp', async () => {
  const { play } = newPlayer();
  const tickets = [];
  for (let day = 0; day < 6; day++)
    tickets.push(
      ...(await play('flood', stop(addDays('2026-12-07', day)))).map(
        (name) => `${day + 1} ${name}`,
      ),
    );
  expect(tickets).toEqual(['5 Working week']);
});

test('a zone is stamped when its last station has a star, and again when it has them all', async () => {
  const { play } = newPlayer();
  const station = async (number, assisted = false) => [
    ...(await play('flood', { origin: { kind: 'station', number }, assisted })),
  ];
  for (let number = 11; number < 20; number++) expect(await station(number)).toEqual([]);
  expect(await station(20, true)).toEqual(['Fare stage']);
  expect(await station(20)).toEqual(['Gold zone']);
  expect(await station(20)).toEqual([]);
});

test('a feat must be unassisted, is news once, and goes with its last result', async () => {
  const { tab, play, held } = newPlayer();
  expect([...(await play('flood', { variant: '8', assisted: true }))]).toEqual([]);
  const first = await play('flood', { variant: '8' });
  expect([...first]).toEqual(['Not a drop spilt']);

  const master = (verdict) => play('pairs', { variant: 'master', players: ['Ada', null], verdict });
  expect([...(await master('lost')), ...(await master('won')), ...(await master('won'))]).toEqual([
    'New master',
  ]);
  expect(names(await stampsOf(first.result))).toEqual(['Not a drop spilt']);
  await deleteResult(tab, first.result);
  expect(await held()).toEqual(['New master']);
});
