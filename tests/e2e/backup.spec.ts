import {
  agreeToImport,
  backupOf,
  chooseBackup,
  exportBackup,
  importBackup,
  pastResults,
} from '../support/history.ts';
import { test } from '../support/phones.ts';
import { startRound } from '../support/player.ts';
import { button, dialog, expect, radio } from '../support/test.ts';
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

  await chooseBackup(other, backup);
  await expect(dialog(other)).toContainText('It adds nothing new');
  await agreeToImport(other);
  expect(await exportBackup(other)).toBe(backup);
  for (const [at, player] of players.entries()) await expectPaused(other, player, positions[at]);
  await other.goto('#/');
  await expect(other.getByText('Streak: 4 days')).toBeVisible();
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
    [sound.replace('"version": 1', '"version": 2'), 'newer version'],
    [`{"rounds":${'['.repeat(100_000)}`, 'nested'],
    [sound.padEnd(50_000_001), 'over 50 MB'],
  ]) {
    await chooseBackup(page, contents);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await chooseBackup(page, sound);
  await button(dialog(page), 'Cancel').tap();
  expect(await exportBackup(page)).toBe(before);
});

test('damaged records are counted and named before the rest is imported', async ({ page }) => {
  const results = pastResults(1);
  results[1].facts.score = 'many';
  await page.goto('#/settings');
  await chooseBackup(page, backupOf({ results }));
  await expect(dialog(page)).toContainText(/4 results.*1 damaged record.*Result 2 \(numbers\)/s);
  await agreeToImport(page);
  expect(JSON.parse(await exportBackup(page)).results).toHaveLength(4);
});
