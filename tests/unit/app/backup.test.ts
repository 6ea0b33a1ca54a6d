import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkBackup } from '../../../src/app/backup/check.ts';
import { planImport } from '../../../src/app/backup/plan.ts';
import { unreadableText } from '../../../src/app/backup/words.ts';
import { findGame } from '../../../src/app/shell/catalogue.ts';
import {
  checkSize,
  LIMITS,
  readFrame,
  writeBackup,
  writeBackups,
} from '../../../src/storage/backup-file.ts';
import { defaultSettings } from '../../../src/storage/settings.ts';
import { checkers, sampleBackup } from '../../support/games.ts';
import { refusalOf, t } from '../../support/messages.ts';

/** The browser test has the encodings that a browser tells by their byte-order mark. */
const open = async (file) => checkBackup(await readFrame(Buffer.from(file).toString()), checkers);
const backup = await sampleBackup(1);
const text = writeBackup(backup);
const whole = { ...backup, unreadable: [] };

/** The sample file after a change to its JSON. */
function edited(change) {
  const value = JSON.parse(text);
  change(value);
  return JSON.stringify(value);
}

describe('a backup', () => {
  test('comes back as it was written', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(10_000), async (seed) => {
        const sent = await sampleBackup(seed);
        expect(await open(writeBackup(sent))).toEqual({ ...sent, unreadable: [] });
      }),
      { numRuns: 15 },
    );
  });

  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['its keys reversed', JSON.stringify(JSON.parse(text), reversed)],
  ])('saved again with %s reads the same', async (_, file) => {
    expect(await open(file)).toEqual(whole);
  });

  test('cut short anywhere is refused as that', async () => {
    const bytes = Buffer.from(text.trimEnd());
    for (let length = 1; length < bytes.length; length += 7) {
      expect(await refusalOf(() => open(bytes.subarray(0, length)))).toContain('cut short');
    }
  });

  const entries = (length, action = null) => Array(length).fill({ action, activeMs: 0 });

  test.each(
    [
      ['empty', ''],
      ['not a Fivestop backup', 'name,score\nAl,4'],
      ['not a Fivestop backup', '{"name": "another app"}'],
      ['not a Fivestop backup', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2])],
      ['not valid JSON', `// From the old phone\n${text}`],
      ['not valid JSON', text.replace(/("version": \d+),/, '$1')],
      ['not valid JSON', text.replace('"tried": [', `$&"${'x'.repeat(200_000)}",,`)],
      ['newer version', edited((value) => (value.version = 99))],
      ['newer version', edited((value) => (value.rounds[0].rulesVersion = 99))],
      ['no valid version', edited((value) => delete value.version)],
      ['“results” is missing', edited((value) => delete value.results)],
      ['nested more than 32', `{"a":${'['.repeat(100_000)}`],
      ['5,000 paused games', edited((value) => (value.rounds = Array(5001).fill(0)))],
    ].map(([cause, file]) => ({ cause, file })),
  )('is refused with “$cause”', async ({ cause, file }) => {
    expect(await refusalOf(() => open(file))).toContain(cause);
  });

  test('keeps results apart whose ids differ only at the end', async () => {
    const results = ['game_1', 'game_2'].map((id) => ({ ...backup.results[0], id }));
    expect((await open(writeBackup({ ...backup, results }))).results).toEqual(results);
  });

  test('with an endless game in it is imported whole', async () => {
    const long = structuredClone(backup);
    const logOf = (id) => long.saves.find(({ round }) => round.game === id).log;
    for (const entry of entries(50_001)) logOf('flood').push(entry);
    for (const entry of entries(40_000, { type: 'wait', ticks: 60 })) logOf('bugs').push(entry);
    const { saves, unreadable } = await open(writeBackup(long));
    expect(unreadable).toEqual([]);
    expect(saves.map(({ log }) => log.length)).toEqual(long.saves.map(({ log }) => log.length));
  });

  test.each(['bytes', 'containers', 'rounds', 'records'])(
    'with too many %s for one file is written as several, which hold it all',
    async (limit) => {
      const total = {
        bytes: Buffer.byteLength(text),
        containers: text.match(/{/g).length,
        rounds: 5,
        records: 10,
      };
      const files = await writeBackups(backup, { ...LIMITS, [limit]: total[limit] - 1 });
      expect(files.length).toBeGreaterThan(1);
      const parts = await Promise.all(files.map(open));
      for (const list of [
        'saves',
        'results',
        'rides',
        'tried',
        'deleted',
        'damaged',
        'unreadable',
      ]) {
        const joined = parts.flatMap((part) => part[list]);
        expect(joined).toHaveLength(whole[list].length);
        expect(joined).toEqual(expect.arrayContaining(whole[list]));
      }
      expect(await writeBackups(backup)).toEqual([text]);
    },
  );

  test('saved in a legacy encoding has its garbled names reported, and the rest kept', async () => {
    const [first, second] = backup.results.map((result) => ({
      ...result,
      players: undefined,
      challenges: [],
    }));
    const results = [
      { ...first, name: 'Zoë' },
      { ...second, name: 'Al' },
    ];
    const sent = { ...backup, saves: [], results, settings: { name: 'Zoë', theme: 'dark' } };
    const read = await open(Buffer.from(writeBackup(sent), 'latin1'));
    expect(read.unreadable).toMatchObject([
      { kind: 'result', number: 1, reason: 'backup.garbled' },
      { kind: 'settings', reason: 'backup.garbled' },
    ]);
    expect([read.results, read.settings]).toEqual([[results[1]], { theme: 'dark' }]);
  });

  test('with a name that really holds U+FFFD comes back as it was written', async () => {
    const sent = { ...backup, settings: { name: 'Zo\ufffd' } };
    expect(await open(writeBackup(sent))).toEqual({ ...sent, unreadable: [] });
  });

  test('keeps a result whose moves are damaged, and says so', async () => {
    const { results, unreadable } = await open(edited((value) => (value.results[0].log = [7])));
    expect(results[0]).toEqual({ ...backup.results[0], log: undefined });
    expect(unreadable).toMatchObject([{ kind: 'log', number: 1 }]);
  });

  test('with long lists, which are parsed in pieces, comes back as it was written', async () => {
    const damaged = Array.from({ length: 3000 }, (_, id) => ({
      id: `${id}`,
      what: '],[',
      text: '"\\,{'.repeat(id % 50),
    }));
    expect((await open(writeBackup({ ...backup, damaged }))).damaged).toEqual(damaged);
  });

  test('may be 50 MB and no more', async () => {
    expect(() => checkSize(50_000_000)).not.toThrow();
    expect(await refusalOf(() => checkSize(50_000_001))).toContain('over 50 MB');
  });

  test.each([
    ['a level that is not its deal’s', (round) => (round.variant = '14')],
    ['a result to beat that lacks a figure', (round) => delete round.challenges[0].facts.score],
  ])('leaves out a round with %s', async (_, spoil) => {
    const linked = await sampleBackup(3);
    spoil(linked.saves[1].round);
    expect((await open(writeBackup(linked))).unreadable.map(unreadableText)).toEqual([
      'Paused game 2 (Numbers): Its deal is not valid.',
    ]);
  });

  test('names its damaged records, and keeps the rest', async () => {
    const read = await open(
      edited((value) => {
        value.rounds[0].log = [{ action: { type: 'undo' }, activeMs: 0 }];
        value.results[1].facts = {};
        value.settings.theme = 'mauve';
      }),
    );
    expect(read.unreadable.map(unreadableText)).toEqual([
      'Paused game 1 (Flood): Move 1 is against the rules.',
      `Result 2 (${t(findGame(backup.results[1].game).name)})`,
      'Some of the settings',
    ]);
    expect(read.saves).toEqual(backup.saves.slice(1));
    expect(read.results).toEqual(backup.results.toSpliced(1, 1));
    expect(read.settings).toEqual({ ...backup.settings, theme: undefined });
  });
});

describe('an import', () => {
  const nothing = {
    saves: [],
    results: [],
    rides: [],
    friends: [],
    meetings: [],
    tried: [],
    deleted: [],
    damaged: [],
  };
  const [save] = backup.saves;
  const planWith = (saves, more = {}) =>
    planImport(
      { ...nothing, settings: {}, saves: [save] },
      { ...nothing, settings: defaultSettings, saves, ...more },
    );

  test('on to an empty device adds everything', async () => {
    const { settings, ...contents } = backup;
    expect(await planImport(backup, { ...nothing, settings: defaultSettings })).toEqual({
      additions: contents,
      updates: [],
      removals: [],
      ended: [],
      conflicts: [],
      settings: { declined: {}, used: { theme: 'dark', name: settings.name }, weekdays: null },
    });
  });

  test('a second time adds nothing', async () => {
    expect(await planImport(backup, backup)).toEqual({
      additions: nothing,
      updates: [],
      removals: [],
      ended: [],
      conflicts: [],
      settings: { declined: {}, used: null, weekdays: null },
    });
  });

  test('asks which to keep when both sides have a paused round of one game', async () => {
    const device = { ...save, round: { ...save.round, id: 'another' } };
    expect(await planWith([device])).toMatchObject({
      additions: nothing,
      conflicts: [{ device, backup: save }],
    });
  });

  test('asks too when the same round has moved on since', async () => {
    const device = { ...save, log: [...save.log, { action: { type: 'undo' }, activeMs: 0 }] };
    expect((await planWith([device])).conflicts).toEqual([{ device, backup: save }]);
  });

  test('leaves a daily and an own round side by side', async () => {
    const daily = {
      ...save,
      round: {
        ...save.round,
        id: 'daily',
        origin: { kind: 'daily', date: '2027-01-01', at: 0, zone: 0 },
      },
    };
    expect(await planWith([daily])).toMatchObject({ additions: { saves: [save] }, conflicts: [] });
  });

  test('does not bring back a round that has been finished since', async () => {
    expect(
      (await planWith([], { results: [{ ...backup.results[0], id: save.round.id }] })).additions
        .saves,
    ).toEqual([]);
  });
});

describe('a round that is on two phones', () => {
  const logOf = (...actions) => actions.map((action) => ({ action, activeMs: 0 }));
  const phone = (parts) => ({ ...backup, saves: [], results: [], ...parts });
  const { round } = backup.saves[0];
  const ending = (verdict, finishedAt, log) => ({
    ...backup.results[0],
    id: round.id,
    name: '',
    challenges: [],
    verdict,
    finishedAt,
    log,
  });
  const loss = ending('lost', 1, logOf('a', 'b', 'c'));
  const win = ending('won', 2, logOf('a', 'x'));
  const merged = async (from, into) =>
    phone({ results: [...into.results, ...(await planImport(from, into)).additions.results] });

  test('ends on the one when the other has played it on to its end', async () => {
    const paused = { round, log: logOf('a', null) };
    expect(await planImport(phone({ results: [loss] }), phone({ saves: [paused] }))).toMatchObject({
      additions: { results: [loss] },
      ended: [paused],
    });
  });

  test.each([
    ['it has gone another way here', loss, logOf('a', 'x')],
    ['the other’s log is no longer kept', { ...loss, log: undefined }, logOf('a')],
  ])('stays paused, with its id free for its own result, where %s', async (_, result, log) => {
    const { additions, ended } = await planImport(
      phone({ results: [result] }),
      phone({ saves: [{ round, log }] }),
    );
    expect(ended).toEqual([]);
    expect(additions.results).toEqual([
      { ...result, id: expect.not.stringMatching(`^${round.id}$`) },
    ]);
  });

  test('and finished on both leaves both results on both, however often they swap backups', async () => {
    let [a, b] = [phone({ results: [loss] }), phone({ results: [win] })];
    for (let swaps = 0; swaps < 3; swaps++) a = await merged((b = await merged(a, b)), a);
    expect([a, b].map(({ results }) => results.map(({ verdict }) => verdict))).toEqual([
      ['lost', 'won'],
      ['won', 'lost'],
    ]);
    expect(new Set(a.results.map(({ id }) => id)).size).toBe(2);
  });

  test('hands on a name and a challenge that its result got later, and never replaces a name', async () => {
    const later = phone({ results: [{ ...loss, name: 'Ada', challenges: [win] }] });
    expect((await planImport(later, phone({ results: [loss] }))).updates).toEqual(later.results);
    expect(
      (await planImport(later, phone({ results: [{ ...later.results[0], name: 'Bo' }] }))).updates,
    ).toEqual([]);
  });
});
