import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { restore, restoreRound } from '../../../src/app/round/restore.ts';
import { RunningRound } from '../../../src/app/round/running.svelte.ts';
import { allResults, logOf } from '../../../src/storage/results/queries.ts';
import { refusalOf } from '../../support/messages.ts';
import { openTab, round as recordOf, storedActions } from '../storage/support.ts';

/** Add numbers until they reach ten. Zero is allowed, and is no move. */
const game = {
  rulesVersion: 1,
  rules: {
    start: () => ({ total: 0, paused: false }),
    step: ({ total }, amount) => (amount < 0 ? null : { total: total + amount, paused: false }),
    outcome: ({ total }) =>
      total >= 10 ? { verdict: 'won', facts: { score: total }, assisted: false } : null,
    hasMoved: ({ total }) => total > 0,
    interrupt: (state) => ({ ...state, paused: true }),
  },
  dealer: { toLink: (deal) => deal },
  dealSchema: v.string(),
  actionSchema: v.number(),
  variantOfDeal: () => 'small',
};

function run(store, restored, { timed = false, rules = game } = {}) {
  const world = { ms: 0, hidden: false, covered: false, told: [], ended: [] };
  const round = new RunningRound(rules, { timed }, restored, {
    store,
    clock: { date: () => 5000, elapsed: () => world.ms },
    isHidden: () => world.hidden,
    isCovered: () => world.covered,
    playerName: () => 'Ada',
    prompt: (hasMoved) => (hasMoved ? null : 'Add one'),
    notify: (message) => world.told.push(message),
    onmove() {},
    onend: (result) => world.ended.push(result),
    onretry() {},
  });
  if (!timed) round.resume();
  return { round, world, store };
}

async function begin(options = {}, record = {}) {
  const store = openTab();
  const save = await store.rounds.begin({ ...recordOf(), ...record });
  return run(store, { save, state: game.rules.start() }, options);
}

async function reopen(options = {}) {
  const store = openTab();
  return run(store, await restoreRound(store, game, 'a'), options);
}

const triedDeals = async ({ store }) => {
  await store.outbox.settled();
  return (await store.database.open()).getAllKeys('tried');
};

test('every allowed action is stored, and a refused one changes nothing', async () => {
  const { round } = await begin();
  expect([2, -1, 3].map((amount) => round.act(amount))).toEqual([true, false, true]);
  await round.saved();
  expect(round.state.total).toBe(5);
  expect(await storedActions()).toEqual([2, 3]);
});

test('the ending is stored under the known name, with its deal and log, and is reported once', async () => {
  const { round, world, store } = await begin();
  world.ms = 1200;
  round.act(10);
  expect(round.act(1)).toBe(false);
  await round.saved();
  const stored = await openTab().results.get('a');
  expect(stored).toMatchObject({ name: 'Ada', deal: 'deal', activeMs: 1200, finishedAt: 5000 });
  expect(world.ended).toEqual([stored]);
  expect(await logOf(store, stored)).toEqual([{ action: 10, activeMs: 1200 }]);
  expect(await storedActions()).toBeNull();
});

test('a game with a clock of its own gives the result its time', async () => {
  const { round, world } = await begin({ rules: { ...game, clockMs: () => 60_000 } });
  world.ms = 70_000;
  round.act(10);
  expect(round.result.activeMs).toBe(60_000);
});

test('time away from the board is not counted', async () => {
  const { round, world } = await begin();
  world.ms = 100;
  round.interrupt();
  world.ms = 9000;
  round.resume();
  world.ms = 9050;
  round.act(10);
  expect(round.result.activeMs).toBe(150);
});

test('a timed round waits for Start, and for Continue after any interruption', async () => {
  const { round, world } = await begin({ timed: true });
  expect([round.waiting, round.act(1)]).toEqual(['start', false]);
  round.resume();
  round.act(1);
  round.interrupt();
  world.hidden = true;
  round.resume();
  expect(round.waiting).toBe('continue');
  await round.saved();
  expect((await reopen({ timed: true })).round.waiting).toBe('continue');
});

test('timers stop under a dialog', async () => {
  const { round, world } = await begin();
  expect(round.running).toBe(true);
  world.covered = true;
  expect(round.running).toBe(false);
});

test('a lost page counts as an interruption, which is logged with the next action', async () => {
  const first = await begin();
  first.round.act(1);
  await first.round.saved();
  const { round } = await reopen();
  expect(round.state.paused).toBe(true);
  round.act(2);
  await round.saved();
  expect(await storedActions()).toEqual([1, null, 2]);
});

test('a deal counts as tried only from its first move', async () => {
  const tab = await begin();
  tab.round.act(0);
  expect([await triedDeals(tab), tab.round.prompt]).toEqual([[], 'Add one']);
  tab.round.act(1);
  expect([(await triedDeals(tab)).length, tab.round.prompt]).toEqual([1, null]);
});

test('a station never counts as tried', async () => {
  const tab = await begin({}, { origin: { kind: 'station', number: 1 } });
  tab.round.act(1);
  expect(await triedDeals(tab)).toEqual([]);
});

test('Quit stores no result, and a late answer from the board is refused', async () => {
  const { round, world, store } = await begin();
  round.act(1);
  round.quit();
  expect(round.act(9)).toBe(false);
  await round.saved();
  expect([world.ended, await storedActions(), await allResults(store)]).toEqual([[null], null, []]);
});

describe('a tab that is behind', () => {
  async function twoTabs() {
    const ahead = await begin();
    await ahead.round.saved();
    return { ahead: ahead.round, ...(await reopen()) };
  }

  test('takes up the other tab’s moves, and says that its own were dropped', async () => {
    const { ahead, round, world } = await twoTabs();
    ahead.act(2);
    await ahead.saved();
    round.act(5);
    expect(await round.catchUp()).toBe(true);
    expect([round.state.total, world.told]).toEqual([2, ['play.tab.caughtUp']]);
  });

  test('keeps its moves where the other tab only paused', async () => {
    const { ahead, round, world } = await twoTabs();
    ahead.leave();
    await ahead.saved();
    round.act(5);
    await round.catchUp();
    await round.saved();
    expect([await storedActions(), world.told]).toEqual([[null, 5], []]);
  });

  test('learns that the round has ended there', async () => {
    const { ahead, round } = await twoTabs();
    ahead.act(1);
    ahead.quit();
    await ahead.saved();
    expect(await round.catchUp()).toBe(false);
  });
});

describe('a save from older rules', () => {
  const third = {
    ...game,
    rulesVersion: 3,
    migrations: [
      { deal: (deal) => deal.toUpperCase(), action: (digits) => Number(digits) },
      { deal: (deal) => `${deal}!` },
    ],
  };
  const saveOf = (changes, ...actions) => ({
    round: { ...recordOf(), ...changes },
    log: actions.map((action) => ({ action, activeMs: 0 })),
  });

  test('climbs every step after its own version', () => {
    const { save, state } = restore(third, saveOf({}, '2', null, '3'));
    expect([save.round.deal, save.round.rulesVersion, state.total]).toEqual(['DEAL!', 3, 5]);
    expect(restore(third, saveOf({ rulesVersion: 2 }, 2)).save.round.deal).toBe('deal!');
  });

  test('is refused as it is, where a step cannot read it', async () => {
    const save = saveOf({ deal: 7 });
    expect(await refusalOf(() => restore(third, save))).toMatch('deal is not valid');
    expect(save.round).toMatchObject({ deal: 7, rulesVersion: 1 });
  });
});
