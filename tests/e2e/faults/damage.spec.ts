import { button, expect, radio, test } from '../../support/test.ts';
import { twoPlayers } from '../players/index.ts';
import { bareTab, leaveApp, readRecords, writeRecords } from './database.ts';
import { alert, begin, continueButton, exportBackup, heading, pause } from './steps.ts';

const result = (id: string, moves: number) => ({
  id,
  game: 'flood',
  variant: '4',
  origin: { kind: 'free' },
  challenges: [],
  name: id,
  verdict: 'won',
  facts: { moves, best: 5, left: 0 },
  assisted: false,
  activeMs: 9000,
  finishedAt: 1e12,
  zone: 0,
  order: 1e12,
  rank: ['flood', '4', 0, moves - 5, 9000, 1e12],
});

/** Each spoils a round's records in its own way. */
const spoilers = {
  'its record': (round, moves) => [{ ...round, openedAt: 'spoilt' }, moves],
  'its deal': (round, moves) => [{ ...round, deal: 'spoilt' }, moves],
};

for (const player of twoPlayers) {
  test(`${player.name}: a damaged save is named, kept for backups and replaced by a new game`, async ({
    page,
  }) => {
    const bystander = twoPlayers.find((other) => other !== player);
    await begin(page, bystander);
    await pause(page);
    const others = { ...(await readRecords(page)), results: [result('sound', 6)] };
    await begin(page, player);
    await pause(page);
    const all = await readRecords(page);
    const round = all.rounds.find(({ game }) => game === player.id);
    const log = all.moves.filter((entry) => entry.round === round.id);

    for (const [part, spoil] of Object.entries(spoilers)) {
      await test.step(part, async () => {
        const [record, moves] = spoil(round, log);
        await leaveApp(page);
        await writeRecords(page, {
          ...others,
          rounds: [...others.rounds, record],
          moves: [...others.moves, ...moves],
        });
        await page.goto(`./#/${player.id}/play`);
        await expect(alert(page, `A paused ${player.name} game could not be read`)).toBeVisible();
        await expect(button(page, 'Start')).toBeVisible();
        await expect(continueButton(page)).toHaveCount(0);

        const { damaged } = await exportBackup(page);
        expect(damaged.map(({ text }) => JSON.parse(text))).toEqual([{ record, moves }]);
        expect(await readRecords(page)).toEqual({ ...others, damaged });
      });
    }

    await button(page, 'New game').tap();
    await player.choose(page);
    await button(page, 'Start').tap();
    await expect(button(page, 'Pause')).toBeVisible();
    await player.ready(page);
  });
}

test('a damaged best result is named and kept for backups, and the next best takes its place', async ({
  page,
}) => {
  await page.goto('#/flood');
  await expect(button(page, 'Start')).toBeVisible();
  const spoilt = { ...result('spoilt', 5), facts: null };
  await writeRecords(page, { results: [spoilt, result('sound', 6)] });

  await radio(page, '4×4').check();
  await expect(alert(page, 'A Flood result could not be read')).toBeVisible();
  await expect(page.getByText('6 moves, 1 over best')).toBeVisible();
  const { damaged, results } = await exportBackup(page);
  expect(damaged.map(({ text }) => JSON.parse(text))).toEqual([spoilt]);
  expect(results).toMatchObject([{ id: 'sound' }]);
});

for (const [what, text, sound, kept] of [
  ['cut off', '{"sound":true,"the', false, { '': '{"sound":true,"the' }],
  ['with one bad value', '{"sound":true,"theme":7}', true, { theme: 7 }],
]) {
  test(`settings ${what} are named and kept for backups, once`, async ({ page }) => {
    const tab = await bareTab(page);
    await tab.evaluate((text) => localStorage.setItem('fivestop.settings', text), text);
    await page.goto('./');
    await expect(alert(page, 'A setting could not be read')).toBeVisible();
    await exportBackup(page);

    await page.reload();
    await expect(heading(page, 'Settings')).toBeVisible();
    const { damaged, settings } = await exportBackup(page);
    expect(damaged.map((record) => JSON.parse(record.text))).toEqual([kept]);
    expect(settings).toMatchObject({ sound, theme: 'system' });
    await expect(alert(page, 'could not be read')).toHaveCount(0);
  });
}
