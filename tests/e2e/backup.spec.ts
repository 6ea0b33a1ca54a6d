import { writeFileSync } from 'node:fs';
import {
  agreeToImport,
  backupOf,
  chooseBackup,
  exportBackup,
  importBackup,
  pastResults,
} from '../support/history.ts';
import { t } from '../support/messages.ts';
import { test } from '../support/phones.ts';
import { startRound } from '../support/player.ts';
import { button, dialog, expect, radio, stat } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

/** Leaves a game paused after one move, and returns its position. */
async function pause(page, player) {
  await startRound(page, player);
  await player.move(page);
  const position = await player.position(page);
  await page.goto('#/settings');
  return position;
}

async function expectPaused(page, player, position) {
  await page.goto(`#/${player.id}/play`);
  await expect(page).toHaveTitle(RegExp(`Playing ${player.name}`));
  await expect(page.locator('[data-stat]').first()).toBeVisible();
  await expect.poll(() => player.position(page)).toEqual(position);
  await page.goto('#/settings');
}

test('a backup moves everything to another phone, and a second import adds nothing', async ({
  page,
  otherPhone,
}) => {
  await importBackup(page, backupOf({ results: pastResults(4) }));
  const positions = [];
  for (const player of players) positions.push(await pause(page, player));
  await radio(page, 'Dark').check();
  const backup = await exportBackup(page);

  const other = await otherPhone();
  await other.goto('#/settings');
  await chooseBackup(
    other,
    Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'a.txt',
  );
  await expect(dialog(other)).toContainText('It adds 20 results, 5 paused games.');
  await agreeToImport(other);
  await expect(radio(other, 'Dark')).toBeChecked();
  expect(await exportBackup(other)).toBe(backup);

  await chooseBackup(other, Buffer.from(`\ufeff${backup}`, 'utf16le').swap16());
  await expect(dialog(other)).toContainText('It adds nothing new');
  await agreeToImport(other);
  expect(await exportBackup(other)).toBe(backup);
  for (const [at, player] of players.entries()) await expectPaused(other, player, positions[at]);
  await other.goto('#/');
  await expect(stat(other, 'streak')).toHaveText('4');
});

test('of two paused games, the device’s stays unless the backup’s is chosen', async ({
  page,
  otherPhone,
}) => {
  const other = await otherPhone();
  const theirs = await pause(other, flood);
  const backup = await exportBackup(other);
  const ours = await pause(page, flood);

  await chooseBackup(page, backup);
  await expect(radio(page, 'On this device')).toBeChecked();
  const [left, right] = await Promise.all(
    ['On this device', 'In the backup'].map((side) => radio(page, side).boundingBox()),
  );
  expect(Math.abs(right.y - left.y), 'they stand side by side').toBeLessThan(left.height / 2);
  await agreeToImport(page);
  await expectPaused(page, flood, ours);

  await chooseBackup(page, backup);
  await radio(page, 'In the backup').check();
  await agreeToImport(page);
  await expectPaused(page, flood, theirs);
  expect(JSON.parse(await exportBackup(page)).rounds).toHaveLength(1);
});

test('a bad file is refused with its cause, and Cancel changes nothing either', async ({
  page,
}) => {
  await pause(page, flood);
  const before = await exportBackup(page);
  const sound = backupOf({ results: pastResults(1) });
  for (const [contents, cause] of [
    [sound.slice(0, -40), 'cut short'],
    ['%PDF-1.7', 'not a Fivestop backup'],
    [sound.replace(/"version": \d+/, '"version": 99'), 'newer version'],
    [`{"rounds":${'['.repeat(100_000)}`, 'nested'],
  ]) {
    await chooseBackup(page, contents);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  // From disk, since Playwright is slow to hand a page that many bytes.
  const large = test.info().outputPath('large.json');
  writeFileSync(large, sound.padEnd(50_000_001));
  await page.locator('[type=file]').setInputFiles(large);
  await expect(page.getByRole('alert')).toContainText('over 50 MB');

  await chooseBackup(page, sound);
  await button(dialog(page), 'Cancel').tap();
  expect(await exportBackup(page)).toBe(before);
});

test('damaged records are counted and named before the rest is imported', async ({ page }) => {
  const results = pastResults(1);
  results[1].facts.score = 'many';
  await page.goto('#/settings');
  await chooseBackup(page, backupOf({ results }));
  await expect(dialog(page)).toContainText(/4 results.*1 damaged record.*Result 2 \(Numbers\)/s);
  await agreeToImport(page);
  expect(JSON.parse(await exportBackup(page)).results).toHaveLength(4);
});

test('a game that is finished on two phones keeps both results, each with its own name', async ({
  page,
  otherPhone,
}) => {
  async function finishAs(phone, name) {
    await phone.goto('#/flood/play');
    await flood.ready(phone);
    await flood.finish(phone, 'touch');
    await dialog(phone).getByLabel('Name').fill(name);
    await button(dialog(phone), 'Save score').tap();
    await expect(phone.getByRole('listitem').filter({ hasText: name })).toBeVisible();
    await phone.goto('#/settings');
  }
  const [other, idle] = [await otherPhone(), await otherPhone()];
  await pause(page, flood);
  const paused = await exportBackup(page);
  await importBackup(other, paused);
  await importBackup(idle, paused);
  await other.goto('#/flood/play');
  await button(other, t('play.undo')).tap();
  await finishAs(page, 'Ada');
  const finished = await exportBackup(page);

  await chooseBackup(idle, finished);
  await expect(dialog(idle)).toContainText(t('import.ended', { games: 1 }));
  await agreeToImport(idle);
  expect(JSON.parse(await exportBackup(idle))).toMatchObject({
    rounds: [],
    results: [{ name: 'Ada' }],
  });

  await importBackup(other, finished);
  await finishAs(other, 'Bo');
  await importBackup(page, await exportBackup(other));
  for (const phone of [page, other]) {
    const { results } = JSON.parse(await exportBackup(phone));
    expect(results.map(({ name }) => name).sort()).toEqual(['Ada', 'Bo']);
  }
});

test('an installed iOS app exports by the share sheet, and says what came of it', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
    const failures = ['AbortError', 'NotAllowedError'];
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files }) => files.length > 0,
      async share({ files }) {
        if (failures.length) throw new DOMException('', failures.shift());
        window.shared = await files[0].text();
      },
    });
  });
  page.on('download', () => expect(false, 'nothing is downloaded').toBe(true));
  await importBackup(page, backupOf({ results: pastResults(1) }));

  await button(page, t('backup.export')).tap();
  await expect(page.getByText(t('backup.cancelled'))).toBeVisible();
  await button(page, t('backup.export')).tap();
  await button(page, t('backup.save')).tap();
  await expect(page.getByText(t('backup.exported', { files: 1 }))).toBeVisible();
  expect(JSON.parse(await page.evaluate('shared')).results).toHaveLength(5);
});
