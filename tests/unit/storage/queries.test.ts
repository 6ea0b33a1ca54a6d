import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { personOf } from '../../../src/engine/names.ts';
import { deleteResult } from '../../../src/storage/results/deletion.ts';
import { finishRound } from '../../../src/storage/results/finish.ts';
import {
  bestsOf,
  historyOf,
  latestResults,
  logOf,
  spreadOf,
  standingOf,
  talliesOf,
} from '../../../src/storage/results/queries.ts';
import { readDays } from '../../../src/storage/results/read-days.ts';
import { readAll } from '../../../src/storage/whole-store.ts';
import { add, begin, dump, finish, match, openTab, raw, refuse, result, retry } from './support.ts';

const ids = (results) => results.map(({ id }) => id);
const friend = (name, score = 1) => ({
  name,
  verdict: 'won',
  facts: { score },
  assisted: false,
  activeMs: 5,
});

test('ranks, bests and the histogram agree with a plain sort, however results came and went', async () => {
  const play = fc.record({
    score: fc.nat(3),
    activeMs: fc.nat(2),
    assisted: fc.boolean(),
    verdict: fc.constantFrom('won', 'won', 'lost'),
    variant: fc.constantFrom('small', 'small', 'large'),
    fate: fc.constantFrom('played', 'imported', 'deleted', 'unsaved'),
  });
  const property = fc.asyncProperty(
    fc.array(play, { maxLength: 16, size: 'max' }),
    async (plays) => {
      vi.stubGlobal('indexedDB', new IDBFactory());
      const tab = openTab();
      const inTurn = ['deleted', 'imported', 'played', 'unsaved'].flatMap((turn) =>
        plays.filter(({ fate }) => fate === turn),
      );
      const all = inTurn.map(({ score, fate, ...more }, at) =>
        result(`${fate}${at}`, score, { ...more, finishedAt: at }),
      );
      const those = (...fates) => all.filter(({ id }) => fates.some((fate) => id.startsWith(fate)));
      await finish(tab, ...those('deleted'));
      await add(tab, { results: those('imported') });
      await finish(tab, ...those('played'));
      for (const one of those('deleted')) await deleteResult(tab, one);
      const mend = refuse();
      await finish(tab, ...those('unsaved'));

      const small = those('played', 'imported', 'unsaved').filter(
        ({ variant }) => variant === 'small',
      );
      const wins = small
        .filter(({ verdict }) => verdict === 'won')
        .sort(
          (a, b) =>
            a.assisted - b.assisted || b.facts.score - a.facts.score || a.activeMs - b.activeMs,
        );
      for (const one of small) {
        const rank = wins.indexOf(one) + 1;
        expect(await standingOf(tab, one)).toEqual(rank ? { rank, of: wins.length } : null);
      }
      expect(await bestsOf(tab, 'game', 'small')).toEqual({
        unassisted: wins.find(({ assisted }) => !assisted) ?? null,
        assisted: wins.find(({ assisted }) => assisted) ?? null,
      });
      expect(await spreadOf(tab, 'game', 'small')).toEqual({
        figures: [0, 1, 2, 3]
          .map((figure) => ({
            figure,
            count: wins.filter(({ facts }) => facts.score === figure).length,
          }))
          .filter(({ count }) => count),
        unranked: small.length - wins.length,
      });
      mend();
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test('a damaged result is counted out of its mode once it is set aside', async () => {
  const tab = openTab();
  await finish(tab, result('spoilt', 9), result('sound', 1));
  const db = await raw();
  await db.put('results', { ...(await db.get('results', 'spoilt')), name: 3 });
  await tab.results.top('game', 'small', 10);
  expect(await standingOf(tab, result('sound', 1))).toEqual({ rank: 1, of: 1 });
});

test('a result keeps its deal and its log, stored or not yet', async () => {
  const tab = openTab();
  const kept = result('a', 1, { deal: { board: '01' }, rulesVersion: 1, options: { size: '4' } });
  const mend = refuse((store) => store === 'logs');
  await finish(tab, kept);
  const read = async (from) => [await from.results.get('a'), await logOf(from, kept)];
  const expected = [kept, [{ action: 'last', activeMs: 0 }]];
  expect(await read(tab)).toEqual(expected);
  mend();
  await retry(tab);
  expect(await read(openTab())).toEqual(expected);
  await deleteResult(tab, kept);
  expect(await dump()).toMatchObject({ results: [], logs: [], counts: [] });
});

test('logs are kept for the latest 200 results, the top ten and the best assisted', async () => {
  const tab = openTab();
  const log = [{ action: 'move', activeMs: 0 }];
  const old = Array.from({ length: 12 }, (_, at) => result(`old${at}`, 50 - at, { log }));
  const helped = [60, 59].map((score) => result(`helped${score}`, score, { log, assisted: true }));
  const latest = Array.from({ length: 200 }, (_, at) =>
    result(`new${at}`, 0, { log, finishedAt: 10 + at }),
  );
  const withLogs = async () => ids((await readAll(tab)).results.filter((one) => one.log)).sort();

  await add(tab, { results: [...old, ...helped, ...latest] });
  expect(await withLogs()).toEqual(ids([...old.slice(0, 10), helped[0], ...latest]).sort());

  const best = result('best', 99, { finishedAt: 999 });
  await finish(tab, best);
  expect(await withLogs()).toEqual(
    ids([best, ...old.slice(0, 9), helped[0], ...latest.slice(1)]).sort(),
  );

  await finish(tab, result('clock-set-back', 0, { finishedAt: 0 }));
  expect(await withLogs()).toContain('clock-set-back');
});

test('the first try is found by its place, and by its deal whatever its origin', async () => {
  const tab = openTab();
  const daily = (date) => ({ kind: 'daily', date, at: 0, zone: 0 });
  const link = { kind: 'link', text: '0123' };
  // The clock goes backwards all the while.
  await finish(
    tab,
    result('before', 1, { origin: daily('2027-01-01'), finishedAt: 9 }),
    result('own', 1, { dealKey: 'game/k', finishedAt: 8 }),
    result('linked', 9, { origin: link, dealKey: 'game/k', finishedAt: 7 }),
    result('daily', 1, { origin: daily('2027-01-02'), finishedAt: 6 }),
    result('again', 9, { origin: daily('2027-01-02'), finishedAt: 5 }),
  );
  const firstAt = async (origin) =>
    (await tab.results.firstAt(tab.ranking.placeOf({ game: 'game', origin })))?.id;
  expect(await firstAt(daily('2027-01-02'))).toBe('daily');
  expect(await firstAt(daily('2027-01-03'))).toBeUndefined();
  expect((await tab.results.ofDeal('game/k'))[0].id).toBe('own');
  expect(ids(await tab.results.ofDates('2027-01-01', '2027-01-01'))).toEqual(['before']);
  expect(ids(await latestResults(tab, 'game', 2))).toEqual(['daily', 'again']);
  expect(ids(await historyOf(tab, 'game'))).toEqual(['before', 'own', 'linked', 'daily', 'again']);
});

test('a day’s row follows its results as they are added, wait to be stored and go', async () => {
  const tab = openTab();
  const date = '2027-01-05';
  const at = Date.UTC(2027, 0, 5, 8);
  const stop = (id, score, begun) =>
    result(id, score, { origin: { kind: 'ride', date, at: begun, zone: 0 }, finishedAt: begun });
  const [first, late] = [stop('first', 1, at), stop('late', 3, at + 2 * 86_400_000)];
  const later = { date: '2027-01-07', plays: [{ at: late.finishedAt, zone: 0 }], stops: {} };
  const withFirst = [{ date, plays: [{ at, zone: 0 }], stops: { game: 1 } }, later];
  const withoutFirst = [{ date, plays: [], stops: { game: 3 } }, later];

  await add(tab, { results: [first] });
  const mend = refuse();
  await finish(tab, late);
  expect(await readDays(tab)).toEqual(withFirst);
  mend();
  await retry(tab);
  expect((await dump()).days).toEqual(withFirst);
  expect(await readDays(tab, first)).toEqual(withoutFirst);

  await (await raw()).put('days', { date, plays: 'spoilt' });
  expect(await readDays(tab)).toEqual(withFirst);
  await deleteResult(tab, first);
  expect(await readDays(tab)).toEqual(withoutFirst);
  await deleteResult(tab, late);
  expect(await readDays(tab)).toEqual([]);
});

test('each station keeps its best, with stars first, and stays off the leaderboards', async () => {
  const tab = openTab();
  const at = (id, number, score, more = {}) =>
    result(id, score, { origin: { kind: 'station', number }, ...more });
  const best = at('three', 2, 3);
  await finish(
    tab,
    at('one', 2, 1),
    best,
    at('helped', 2, 9, { assisted: true }),
    at('lost', 10, 0, { verdict: 'lost' }),
  );
  const bests = async () =>
    [...(await tab.results.stations('game'))].map(([number, { id }]) => `${number} ${id}`);
  expect(await bests()).toEqual(['2 three', '10 lost']);
  await deleteResult(tab, best);
  expect(await bests()).toEqual(['2 helped', '10 lost']);
  expect(await tab.results.top('game', 'small', 10)).toEqual([]);
});

test('a stored result gains each friend’s challenge once, and keeps its new name', async () => {
  const tab = openTab();
  const mine = result('a', 5, { challenges: [friend('Zoë')] });
  await finish(tab, mine, result('b'));
  tab.results.rename(mine, 'Ada');
  tab.results.addChallenges(mine, [friend('Zoë'), friend('Bo')]);
  tab.results.addChallenges(mine, [friend('Bo', 2)]);
  await tab.outbox.settled();
  const challenges = [friend('Zoë'), friend('Bo'), friend('Bo', 2)];
  expect(await openTab().results.get('a')).toEqual({ ...mine, name: 'Ada', challenges });
});

test('a challenge that another tab added to the round reaches its result', async () => {
  const [first, second] = [openTab(), openTab()];
  const save = await begin(first, ['last']);
  second.rounds.open(await second.rounds.load('a'), { challenges: [friend('Bo')] });
  await second.outbox.settled();
  first.rounds.open(save, { challenges: [friend('Zoë')] });
  finishRound(first, save, result('a', 1, { challenges: [friend('Zoë')] }));
  expect((await first.results.get('a')).challenges).toEqual([friend('Bo'), friend('Zoë')]);
});

test('names that differ only by case share a tally, and the computer is nobody’s name', async () => {
  const tab = openTab();
  await finish(
    tab,
    match('a', ['Zoë', 'bo'], 'won'),
    match('b', ['BO', 'ZOË'], 'lost'),
    match('c', ['zoë', null], 'lost'),
  );
  expect(await talliesOf(tab, 'game')).toMatchObject([
    { players: ['Zoë', 'bo'], won: 2, lost: 0 },
    { players: ['zoë', null], won: 0, lost: 1 },
  ]);
});

test.each([
  ['Weiß', 'WEISS'],
  ['İpek', 'ipek'],
  ['Işık', 'IŞIK'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['Zoe\u0308', 'ZOË'],
])('%s and %s are one person', (one, other) => {
  expect(personOf(one)).toBe(personOf(other));
  expect(personOf(one)).not.toBe(personOf('Zoe'));
});
