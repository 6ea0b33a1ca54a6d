import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { packUnsaved } from '../../../src/storage/carry.ts';
import { resendUnsaved } from '../../../src/storage/resend.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import { begin, dump, finish, openTab, play, result, storedActions } from './support.ts';

/** What WebKit does once its storage process has ended. Returns what a reload does about it. */
function loseStorage(tab) {
  tab.database.close();
  const spy = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    const request = Object.create(IDBOpenDBRequest.prototype, {
      error: { value: new DOMException('', 'UnknownError') },
      addEventListener: { value: (type, listener) => type === 'error' && queueMicrotask(listener) },
      removeEventListener: { value() {} },
    });
    return request;
  });
  return () => spy.mockRestore();
}

async function reloadWith(text) {
  const tab = openTab();
  await resendUnsaved(tab, text);
  await tab.outbox.settled();
  return tab;
}

test('storage is lost only to a page that had it, so that no page reloads for ever', async () => {
  const tab = openTab();
  await begin(tab);
  loseStorage(tab);
  const reloaded = openTab();
  expect([(await readAll(tab)).partial, (await readAll(reloaded)).partial]).toEqual([true, true]);
  expect([tab.told.problem, reloaded.told.problem]).toEqual(['lost', 'unavailable']);
});

test('all that was done while storage was lost is stored after a reload, and only once', async () => {
  const tab = openTab();
  const [played, won, quit] = [
    await begin(tab, [1]),
    await begin(tab, [1], 'won'),
    await begin(tab, [1], 'quit'),
  ];
  await finish(tab, result('named'));
  const mend = loseStorage(tab);
  play(tab, played, 2, 3);
  play(tab, won, 2);
  finishRound(tab, won, result('won', 9));
  tab.rounds.end(quit);
  tab.results.rename(result('named'), 'Ada');
  tab.rounds.markTried('game/1');
  tab.settings.change({ sound: true });
  await begin(tab, ['first'], 'new');
  await finish(tab, result('whole', 5));
  const text = packUnsaved(tab);
  mend();

  const { saves, results, tried } = await readAll(await reloadWith(text));
  expect(saves.map(({ round }) => round.id).sort()).toEqual(['a', 'new']);
  expect([await storedActions(), await storedActions('new')]).toEqual([[1, 2, 3], ['first']]);
  expect(results).toMatchObject([
    { id: 'named', name: 'Ada' },
    { id: 'whole' },
    { id: 'won', log: [{ action: 1 }, { action: 2 }] },
  ]);
  expect(tried).toEqual(['game/1']);
  expect(await openTab().settings.read()).toMatchObject({ sound: true });

  const once = await dump();
  await reloadWith(text);
  expect(await dump()).toEqual(once);
});

test.each([
  ['played on', (other, save) => play(other, save, 'theirs'), [1, 'theirs']],
  ['quit', (other, save) => other.rounds.end(save), null],
])('carried moves do not overwrite a round that another tab has %s', async (_, act, expected) => {
  const tab = openTab();
  const save = await begin(tab, [1]);
  const mend = loseStorage(tab);
  play(tab, save, 'mine');
  await tab.outbox.settled();
  mend();
  const other = openTab();
  act(other, await other.rounds.load('a'));
  await other.outbox.settled();

  expect((await reloadWith(packUnsaved(tab))).told.stale).toEqual(['a']);
  expect(await storedActions()).toEqual(expected);
});

test.each([
  null,
  '',
  '{"format":',
  '{"format":2,"rounds":[7],"results":[{}],"rides":[],"tried":[]}',
])('carried text such as %s stores nothing', async (text) => {
  await reloadWith(text);
  expect(Object.values(await dump()).flat()).toEqual([]);
});

test('moves and a result that a release 2 tab left behind are stored in the present format', async () => {
  const tab = openTab();
  const [played, won] = [await begin(tab, [1]), await begin(tab, [1], 'won')];
  const carried = ({ round, log }, ends) => ({
    ...round,
    log: [...log, { action: 2, activeMs: 1 }],
    begins: false,
    ends,
  });
  const ended = { ...result('won'), zone: undefined, order: undefined };
  const rounds = [carried(played, false), carried(won, true)];
  const next = await reloadWith(
    JSON.stringify({ format: 2, rounds, results: [ended], rides: [], tried: [] }),
  );
  expect([await storedActions(), await storedActions('won')]).toEqual([[1, 2], null]);
  expect(await next.results.get('won')).toMatchObject({ order: 1 });
});

test('a tab hears at once that a newer version has taken the database', async () => {
  const tab = openTab();
  await begin(tab);
  (await openDB('fivestop', 99)).close();
  expect(tab.told.problem).toBe('replaced');
  await tab.rounds.list();
  expect(tab.told.problem).toBe('replaced');
});
