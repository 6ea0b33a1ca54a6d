import { addDays } from '../../../src/engine/calendar.ts';
import { flood } from '../../e2e/players/flood.ts';
import {
  agreeToImport,
  backupOf,
  chooseBackup,
  exportBackup,
  pastResults,
  rideResults,
} from '../history.ts';
import { t } from '../messages.ts';
import { button, dialog, expect, radio } from '../test.ts';
import { heading, open, peek } from './steps.ts';

const today = new Date().toISOString().slice(0, 10);

const match = (id, variant, players, verdict, pairs) => ({
  ...pastResults(1).find(({ game }) => game === 'pairs'),
  ...{ id, variant, players, verdict, origin: { kind: 'free' } },
  facts: { turns: 40, pairs, against: 18 - pairs, conceded: 0 },
});

/** Progress, leaderboards and an import, empty and then with twelve days of play. */
export async function results(page, see) {
  await open(page, 'progress', t('calendar.title'));
  await see('empty progress');
  await open(page, 'flood/scores', t('scores.title'));
  await expect(page.getByText(t('scores.empty'))).toBeVisible();
  await see('empty leaderboard');

  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await open(page, 'settings', t('title.settings'));
  const { rounds } = JSON.parse(await exportBackup(page));
  const saves = rounds.map(({ log, ...round }) => ({
    round: { ...round, id: 'other' },
    log: [...log, { action: { type: 'paint', colour: round.deal.solution[0] }, activeMs: 9000 }],
  }));
  const rides = [1, 2, 4].flatMap((ago) => rideResults(addDays(today, -ago)));
  const matches = [
    match('a', 'two', ['Ada', 'Zoë'], 'won', 11),
    match('b', 'easy', ['Ada', null], 'tied', 9),
  ];
  await chooseBackup(
    page,
    backupOf({ saves, results: [...pastResults(12), ...matches, ...rides, { game: 'flood' }] }),
  );
  await heading(page, t('import.title'));
  await see('import');
  await agreeToImport(page);
  await peek(page, see, page, t('erase.action'), 'erase');

  await open(page, 'flood/scores', t('scores.title'));
  await radio(page, t('common.size', { side: 12 })).check();
  await expect(page.getByRole('listitem')).toHaveCount(10);
  await see('leaderboard');
  await open(page, 'pairs/scores', t('tallies.title'));
  await see('tallies');

  await open(page, 'progress', t('calendar.title'));
  await expect(page.getByText(t('streak.days', { days: 12 }))).toBeVisible();
  await see('progress');
  const yesterday = page.locator('button:has(small)').last();
  // Early in a month, the rides are on the page before.
  if (!(await yesterday.count())) await button(page, t('calendar.previous')).click();
  await yesterday.click();
  await yesterday.evaluate((day) => day.scrollIntoView());
  await see('calendar');
  await open(page, 'progress/stamps', t('stamps.lines'));
  await see('stamps');
  await open(page, 'progress/postcards', t('postcards.title'));
  await expect(page.locator('canvas').first()).not.toHaveAttribute('width', '3');
  await see('postcards');
  await page.locator('button:has(canvas)').first().click();
  await expect(dialog(page).locator('canvas')).toHaveAttribute('width', /\d/);
  await see('share a postcard');
  await button(dialog(page), t('common.close')).click();
  await page.getByRole('link', { name: t('liveries.title') }).click();
  await expect(page.getByRole('radio', { checked: true })).toBeVisible();
  await see('liveries');
  await button(page, t('postcards.title')).click();
  await button(page, t('title.progress')).click();
  await page
    .getByRole('link', { name: t('progress.historyOf', { game: t('flood.name') }) })
    .click();
  await expect(page.getByRole('listitem')).toHaveCount(5 + 3);
  await see('history');
  await page.getByRole('listitem').getByRole('button').first().click();
  await expect(dialog(page)).toBeVisible();
  await see('delete');
  await button(dialog(page), t('common.cancel')).click();
}
