// A player's past, as a backup that a test imports through Settings.
import { catalogue } from '../../src/app/shell/catalogue.ts';
import { dateOf } from '../../src/engine/calendar.ts';
import { seeded } from '../../src/engine/random.ts';
import { zoneAt } from '../../src/platform/clock.ts';
import { writeBackup } from '../../src/storage/backup-file.ts';
import { t } from './messages.ts';
import { button, dialog, expect } from './test.ts';

const DAY_MS = 86_400_000;
const names = ['Ada', 'Zoë', 'Kwame', '小明', 'مريم', 'Wilhelmina Wolverhampton', ''];

/** By game: the variant of its daily, and a believable outcome. */
const plays = {
  flood: ['12', (random) => ['won', { moves: 18 + random(0, 3), best: 18, left: 0 }]],
  numbers: [
    'intermediate',
    (random) => ['won', { generates: random(1, 5), score: 2 * random(60, 140) }],
  ],
  pairs: [
    '6',
    (random) => [
      'won',
      { turns: random(28, 50), pairs: 18, against: 0, conceded: 0, slips: random(0, 10) },
    ],
  ],
  recall: ['fresh', (random) => ['ended', { score: random(6, 13) }]],
  bugs: ['swarm', (random) => ['ended', { score: random(300, 2400), food: 0 }]],
};

/** A result of each game for each of the last `days` days, most of them dailies. */
export function pastResults(days: number, now = Date.now()) {
  const random = seeded(days);
  return Array.from({ length: days }, (_, ago) =>
    catalogue.map(({ id }, stop) => {
      const [variant, play] = plays[id];
      const [verdict, facts] = play(random);
      const at = now - ago * DAY_MS;
      const moment = { at, zone: zoneAt(at) };
      return {
        id: `${id}-${ago}`,
        game: id,
        variant,
        name: names[random(0, names.length - 1)],
        verdict,
        facts,
        assisted: !random(0, 3),
        activeMs: random(40_000, 400_000),
        finishedAt: at,
        origin:
          (ago + stop) % 3 === 2
            ? { kind: 'free' }
            : { kind: 'daily', date: dateOf(moment), ...moment },
        challenges: [],
      };
    }),
  ).flat();
}

/** The five stops of a date's ride, begun at eight that morning, by UTC. */
export function rideResults(date: string) {
  const at = Date.parse(`${date}T08:00Z`);
  return pastResults(1, at).map((result, stop) => ({
    ...result,
    id: `${date}-${result.game}`,
    origin: { kind: 'ride', date, at, zone: 0 },
    finishedAt: at + stop,
  }));
}

/** A result that names no origin is from free play. */
export const backupOf = ({ results = [], ...parts }) =>
  writeBackup({
    settings: {},
    saves: [],
    results: results.map((result) => ({
      origin: { kind: 'free' },
      challenges: [],
      zone: result.origin?.zone ?? zoneAt(result.finishedAt),
      order: result.finishedAt,
      ...result,
    })),
    rides: [],
    friends: [],
    meetings: [],
    tried: [],
    deleted: [],
    damaged: [],
    ...parts,
  });

/** On Settings: hands a file to Import backup. */
export async function chooseBackup(page, contents: string | Buffer, name = 'backup.json') {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, t('backup.import')).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(contents) });
}

export async function agreeToImport(page) {
  await button(dialog(page), t('import.action')).click();
  // Of the panel's messages, only the one that says what was imported has figures.
  await expect(page.getByRole('status').filter({ hasText: /\d/ })).toBeVisible();
}

export async function importBackup(page, contents: string | Buffer) {
  await page.goto('#/settings');
  await chooseBackup(page, contents);
  await agreeToImport(page);
}

/** On Settings: the text of the file that Export backup downloads. */
export async function exportBackup(page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, t('backup.export')).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
