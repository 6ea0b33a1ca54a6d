import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { kindOf } from '../../../src/app/round/origins/index.ts';
import { stores } from '../../../src/storage/layout.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { createStore } from '../../../src/storage/store.ts';
import { addAll } from '../../../src/storage/whole-store.ts';

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  // The fake database runs on setImmediate, which stays real.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const mode = {
  rank: ({ verdict, facts }, activeMs) => (verdict === 'won' ? [-facts.score, activeMs] : null),
  stars: ({ facts }) => Math.min(3, facts.score),
};
const scoring = {
  facts: ['score'],
  modeOf: () => mode,
  trend: { value: ({ facts }) => facts.score },
};

export const nothing = {
  settings: {},
  saves: [],
  results: [],
  rides: [],
  friends: [],
  meetings: [],
  tried: [],
  deleted: [],
  damaged: [],
};

/** Imports these parts of a backup, in place of the paused rounds with these ids. */
export const add = (tab, parts, rounds = []) =>
  addAll(tab, { ...nothing, ...parts }, { rounds, results: [] });

/** One more tab's store, on the same database as the others. `told` holds what it has reported. */
export function openTab(scoringOf = (game) => (game === 'game' ? scoring : undefined)) {
  const told = { problem: null, stale: [], damaged: [], crowded: [] };
  const store = createStore(scoringOf, kindOf, {
    problem: (problem) => (told.problem = problem),
    saved() {},
    stale: ({ round }) => told.stale.push(round.id),
    damaged: ({ kind }) => told.damaged.push(kind),
    crowded: ({ id }) => told.crowded.push(id),
  });
  return { ...store, told };
}

export const round = (id = 'a', openedAt = 1) => ({
  id,
  game: 'game',
  rulesVersion: 1,
  deal: 'deal',
  variant: 'small',
  origin: { kind: 'link', text: id },
  challenges: [],
  options: {},
  repeat: false,
  openedAt,
});

export const result = (id = 'a', score = 1, more = {}) => ({
  id,
  game: 'game',
  variant: 'small',
  origin: { kind: 'free' },
  challenges: [],
  name: '',
  verdict: 'won',
  facts: { score },
  assisted: false,
  activeMs: 1000,
  finishedAt: 1,
  zone: 0,
  order: more.finishedAt ?? 1,
  ...more,
});

export const match = (id, players, verdict) => result(id, 1, { players, verdict });

export function play(tab, save, ...actions) {
  for (const action of actions) tab.rounds.append(save, { action, activeMs: save.log.length });
}

/** Begins a round, plays these actions and waits for them to be stored. */
export async function begin(tab, actions = [], id = 'a') {
  const save = await tab.rounds.begin(round(id));
  play(tab, save, ...actions);
  await tab.outbox.settled();
  return save;
}

export async function finish(tab, ...results) {
  for (const one of results) finishRound(tab, await begin(tab, ['last'], one.id), one);
  await tab.outbox.settled();
}

export const actionsOf = ({ log }) => [...log].map(({ action }) => action);

/** A round's actions as a new tab finds them, or null when it finds no such round. */
export async function storedActions(id = 'a') {
  const save = await openTab().rounds.load(id);
  return save && actionsOf(save);
}

/** The database itself, for looking at records and for spoiling them. */
export const raw = () => openTab().database.open();

export async function dump() {
  const connection = await raw();
  const lists = await Promise.all(stores.map((name) => connection.getAll(name)));
  return Object.fromEntries(stores.map((name, index) => [name, lists[index]]));
}

/** Has storage refuse the records that `refuses` picks, as full. Returns what ends that. */
export function refuse(refuses: (store: string, record) => boolean = () => true) {
  const spies = ['add', 'put'].map((method) => {
    const real = IDBObjectStore.prototype[method];
    return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...args) {
      if (refuses(this.name, args[0])) throw new DOMException('', 'QuotaExceededError');
      return real.apply(this, args);
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}

/** Lets time pass until the tab has tried its writes again. */
export async function retry(tab) {
  await tab.outbox.settled();
  vi.advanceTimersByTime(2000);
  // The retry begins with a read, which ends before this later one does.
  await tab.database.read((connection) => connection.count('rounds'));
  await tab.outbox.settled();
}
