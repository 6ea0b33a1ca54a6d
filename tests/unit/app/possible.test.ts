// An import names and leaves out what no play could have given, and nothing else.
import { expect, test } from 'vitest';
import { checkBackup } from '../../../src/app/backup/check.ts';
import { unreadableText } from '../../../src/app/backup/words.ts';
import { catalogue } from '../../../src/app/shell/catalogue.ts';
import { seeded } from '../../../src/engine/random.ts';
import { readFrame, writeBackup } from '../../../src/storage/backup-file.ts';
import { partList } from '../../../src/storage/parts.ts';
import { oneOf, playBot } from '../../support/bots.ts';
import { checkers, games } from '../../support/games.ts';
import { useLocale } from '../../support/locale.ts';
import { t } from '../../support/messages.ts';
import { readFixture } from '../../support/released.ts';

useLocale('en-GB');

const NOW = Date.UTC(2027, 0, 5, 8);
const empty = Object.fromEntries(partList.map(([name]) => [name, []]));
const backupWith = (parts) => writeBackup({ settings: {}, saves: [], ...empty, ...parts });
const open = async (text) => checkBackup(await readFrame(text), checkers);

const resultOf = (game, variant, verdict, facts, more = {}) => ({
  ...{ id: 'one', game, variant, verdict, facts, origin: { kind: 'free' }, challenges: [] },
  ...{ name: '', assisted: false, activeMs: 60_000, finishedAt: NOW, zone: 0, order: NOW },
  ...more,
});

const deal = await games.flood.dealer.deal({ size: '4' }, 1);
const best = deal.solution.length;
const log = deal.solution.map((colour) => ({ action: { type: 'paint', colour }, activeMs: 1000 }));
const flood = (facts, more) =>
  resultOf('flood', '4', 'won', { moves: best, best, left: 0, ...facts }, more);
const dealt = { deal, rulesVersion: games.flood.rulesVersion };
const solo = (facts) =>
  resultOf('pairs', '4', 'won', { turns: 9, pairs: 8, against: 0, conceded: 0, ...facts });
const ride = (date) => ({ origin: { kind: 'ride', date, at: NOW, zone: 0 } });

test.each([
  ['one move, against its own log', flood({ moves: 1 }, { ...dealt, log }), 'againstLog'],
  ['less time than its log', flood({}, { ...dealt, log, activeMs: 1 }), 'againstLog'],
  ['fewer moves than the best', flood({ moves: 1 }), 'impossible'],
  ['a best that is not its deal’s', flood({ moves: 1, best: 1 }, dealt), 'impossible'],
  ['a size that is not its deal’s', flood({}, { ...dealt, variant: '14' }), 'impossible'],
  ['a win with cells left', flood({ left: 2 }), 'impossible'],
  ['eight pairs in three turns', solo({ turns: 3 }), 'impossible'],
  ['a win with pairs left', solo({ turns: 2, pairs: 2 }), 'impossible'],
  [
    'a win with digits left',
    resultOf('numbers', 'expert', 'won', { generates: 0, score: 8, left: 4 }),
    'impossible',
  ],
  [
    'more right answers than questions',
    resultOf('recall', 'station', 'won', { score: 5, right: 9, asked: 3 }),
    'impossible',
  ],
  ['nine foods', resultOf('bugs', '1', 'won', { score: 5, food: 9 }), 'impossible'],
  ['a time in seconds', flood({}, { finishedAt: NOW / 1000 }), 'badTime'],
  ['station 999', flood({}, { origin: { kind: 'station', number: 999 } }), 'station.missing'],
  ['a ride before the first', flood({}, ride('1999-01-01')), 'ride.tooEarly'],
])('a result with %s is named and left out, and the rest is kept', async (_, result, why) => {
  const sound = flood({}, { ...dealt, log, id: 'sound' });
  const read = await open(backupWith({ results: [result, sound] }));
  expect(read.results).toEqual([sound]);
  expect(read.unreadable).toMatchObject([{ kind: 'result', number: 1, game: result.game }]);
  const { reason } = read.unreadable[0];
  expect(reason.key ?? reason).toBe(why.includes('.') ? why : `import.${why}`);
});

test('a ride at which a friend has 120 stars is left out, and is called a ride', async () => {
  const rivals = [{ name: 'Bo', stars: Array(40).fill(3) }];
  const rides = [{ date: '2027-01-05', skipped: [], rivals }];
  const read = await open(backupWith({ results: [], rides }));
  expect(read.rides).toEqual([]);
  expect(read.unreadable.map(unreadableText)).toEqual([`Ride 1: ${t('import.badStops')}`]);
});

test.each([1, 2])('nothing that release %i wrote is taken for impossible', async (version) => {
  expect((await open(JSON.stringify(readFixture(version, 'backup')))).unreadable).toEqual([]);
});

test.each(catalogue)('every ending of $id that is played is possible', async (entry) => {
  const { options, dealer, rules, variantOfDeal, couldEnd } = games[entry.id];
  const line = (await entry.line.load()).default;
  const variants = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const random = seeded(seed, entry.id);
    const chosen = options.map(({ key, choices }) => [
      key,
      choices ? oneOf(random, choices).value : key,
    ]);
    for (const deal of [
      await dealer.deal(Object.fromEntries(chosen), seed),
      await line.deal(1 + 4 * seed, seed),
    ]) {
      const outcome = rules.outcome(playBot(entry.id, rules, rules.start(deal), random, 600).state);
      if (!outcome) continue;
      const ending = { ...outcome, variant: variantOfDeal(deal) };
      variants.add(ending.variant);
      expect([couldEnd(ending, deal), couldEnd(ending)], JSON.stringify(ending)).toEqual([
        true,
        true,
      ]);
    }
  }
  expect(variants.size).toBeGreaterThan(1);
});
