import { dumpDatabase } from '../../support/dump.ts';
import { station } from '../../support/flood-stations.ts';
import { prepareCrash } from '../../support/interrupt.ts';
import type { Player } from '../../support/player.ts';
import { expect, stat, test } from '../../support/test.ts';
import { bugs } from '../players/bugs.ts';
import { flood, play, readStat } from '../players/flood.ts';
import { players } from '../players/index.ts';
import { board, numbers } from '../players/numbers.ts';
import { pairs } from '../players/pairs.ts';
import { recall } from '../players/recall.ts';
import { readRecords } from './database.ts';
import { begin, expectPosition, linkOf, move } from './steps.ts';

for (const player of players) {
  test(`${player.name}: a move outlives a crash, a reload and a closed tab straight after it`, async ({
    page: first,
    context,
  }) => {
    const crash = await prepareCrash(first);
    let position = await begin(first, player);
    const page = await crash();
    await expectPosition(page, player, position);

    position = await move(page, player);
    await page.reload();
    await expectPosition(page, player, position);

    position = await move(page, player);
    await page.close();
    const next = await context.newPage();
    await next.goto(linkOf(player));
    await expectPosition(next, player, position);
  });
}

const twistedStations: [player: Player, number: number, twists: string][] = [
  [{ ...flood, move: (page) => play(page, station(59).solution.slice(0, 1)) }, 59, 'every twist'],
  [{ ...numbers, position: board }, 51, 'gems and diagonals'],
  [pairs, 28, 'triples and a rival'],
  [recall, 21, 'a path'],
  [bugs, 3, 'beetles'],
];

for (const [player, number, twists] of twistedStations) {
  test(`${player.name}: a move at a station with ${twists} outlives a crash`, async ({ page }) => {
    const crash = await prepareCrash(page);
    await page.goto(`#/${player.id}/line/${number}`);
    const position = await move(page, player);
    await expectPosition(await crash(), player, position);
  });
}

test('a move is saved even if the page never runs another task', async ({ page }) => {
  const crash = await prepareCrash(page);
  await begin(page, flood);
  await readRecords(page);
  const stopped = page.waitForEvent('dialog');
  // An alert holds the page's thread, so nothing that waits for a callback can happen.
  page
    .evaluate('dispatchEvent(new KeyboardEvent("keydown", { key: "u" })); alert()')
    .catch(() => {});
  await stopped;
  await expect(stat(await crash(), 'moves')).toHaveText('0');
});

test('a setting is saved even if the page runs nothing after its change', async ({ page }) => {
  const crash = await prepareCrash(page);
  const shortcuts = (tab) => tab.getByRole('checkbox', { name: 'Keyboard shortcuts' });
  await page.goto('#/settings');
  await expect(shortcuts(page)).toBeChecked();
  await expect.poll(async () => (await dumpDatabase(page)).stores.settings.keys).toContain('rider');
  const stopped = page.waitForEvent('dialog');
  shortcuts(page)
    .evaluate((box) => (box.click(), window.alert()))
    .catch(() => {});
  await stopped;
  await expect(shortcuts(await crash())).not.toBeChecked();
});

test('Tap Tap Bug loses at most a second of its clock in a crash', async ({ page }) => {
  const crash = await prepareCrash(page);
  await page.goto(linkOf(bugs));
  await bugs.ready(page);
  await expect.poll(() => readStat(page, 'time'), { intervals: [50] }).toBeLessThanOrEqual(57);
  const left = await readStat(page, 'time');
  expect(await readStat(await crash(), 'time')).toBeLessThanOrEqual(left + 1);
});
