import { checkers, sampleBackup } from '../../support/games.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkBackup } from '../../../src/app/backup/check.ts';
import { planImport } from '../../../src/app/backup/plan.ts';
import { checkSize, readFrame, writeBackup } from '../../../src/storage/backup-file.ts';
import { defaultSettings } from '../../../src/storage/settings.ts';

const open = async (file) => checkBackup(readFrame(Buffer.from(file)), checkers);
const backup = await sampleBackup(1);
const text = writeBackup(backup);
const whole = { ...backup, unreadable: [] };

/** The sample file after a change to its JSON. */
function edited(change) {
  const value = JSON.parse(text);
  change(value);
  return JSON.stringify(value);
}
const roundOf = (value, id) => value.rounds.find(({ game }) => game === id);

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
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 LE and no mark', Buffer.from(text, 'utf16le')],
    ['UTF-16 BE and no mark', Buffer.from(text, 'utf16le').swap16()],
  ])('saved again with %s reads the same', async (_, file) => {
    expect(await open(file)).toEqual(whole);
  });

  test('cut short anywhere is refused as that', async () => {
    const bytes = Buffer.from(text.trimEnd());
    for (let length = 1; length < bytes.length; length += 7) {
      await expect(open(bytes.subarray(0, length))).rejects.toThrow('cut short');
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
      ['not valid JSON', text.replace('"version": 1,', '"version": 1')],
      [
        'not in UTF-8',
        Buffer.from(
          edited((value) => (value.settings.name = 'Zoë')),
          'latin1',
        ),
      ],
      ['newer version', edited((value) => (value.version = 2))],
      ['newer version', edited((value) => (value.rounds[0].rulesVersion = 2))],
      ['no valid version', edited((value) => delete value.version)],
      ['“results” is missing', edited((value) => delete value.results)],
      ['nested more than 32', `{"a":${'['.repeat(100_000)}`],
      ['50,000 moves', edited((value) => (value.rounds[0].log = entries(50_001)))],
      [
        '2,000,000 ticks',
        edited(
          (value) => (roundOf(value, 'bugs').log = entries(40_000, { type: 'wait', ticks: 60 })),
        ),
      ],
    ].map(([cause, file]) => ({ cause, file })),
  )('is refused with “$cause”', async ({ cause, file }) => {
    await expect(open(file)).rejects.toThrow(cause);
  });

  test('may be 50 MB and no more', () => {
    expect(() => checkSize(50_000_000)).not.toThrow();
    expect(() => checkSize(50_000_001)).toThrow('over 50 MB');
  });

  test.each([
    ['a level that is not its deal’s', (round) => (round.variant = '14')],
    ['a result to beat that lacks a figure', (round) => delete round.link.challenge.facts.score],
  ])('leaves out a round with %s', async (_, spoil) => {
    const linked = await sampleBackup(3);
    spoil(linked.saves[1].round);
    expect((await open(writeBackup(linked))).unreadable).toEqual([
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
    expect(read.unreadable).toEqual([
      'Paused game 1 (Flood): Move 1 is against the rules.',
      `Result 2 (${backup.results[1].game})`,
      'Some of the settings',
    ]);
    expect(read.saves).toEqual(backup.saves.slice(1));
    expect(read.results).toEqual(backup.results.toSpliced(1, 1));
    expect(read.settings).toEqual({ ...backup.settings, theme: undefined });
  });
});

describe('an import', () => {
  const nothing = { saves: [], results: [], tried: [], damaged: [] };
  const [save] = backup.saves;
  const planWith = (saves, more = {}) =>
    planImport(
      { ...nothing, settings: {}, saves: [save] },
      { ...nothing, settings: defaultSettings, saves, ...more },
    );

  test('on to an empty device adds everything', () => {
    const { settings, ...contents } = backup;
    expect(planImport(backup, { ...nothing, settings: defaultSettings })).toEqual({
      additions: contents,
      conflicts: [],
      settings,
    });
  });

  test('a second time adds nothing', () => {
    expect(planImport(backup, backup)).toEqual({
      additions: nothing,
      conflicts: [],
      settings: null,
    });
  });

  test('asks which to keep when both sides have a paused round of one game', () => {
    const device = { ...save, round: { ...save.round, id: 'another' } };
    expect(planWith([device])).toMatchObject({
      additions: nothing,
      conflicts: [{ device, backup: save }],
    });
  });

  test('asks too when the same round has moved on since', () => {
    const device = { ...save, log: [...save.log, { action: { type: 'undo' }, activeMs: 0 }] };
    expect(planWith([device]).conflicts).toEqual([{ device, backup: save }]);
  });

  test('leaves a daily and an own round side by side', () => {
    const daily = {
      ...save,
      round: { ...save.round, id: 'daily', daily: { date: '2027-01-01', at: 0, zone: 0 } },
    };
    expect(planWith([daily])).toMatchObject({ additions: { saves: [save] }, conflicts: [] });
  });

  test('does not bring back a round that has been finished since', () => {
    expect(planWith([], { results: [{ id: save.round.id }] }).additions.saves).toEqual([]);
  });
});
