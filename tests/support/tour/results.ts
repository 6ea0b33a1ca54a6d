import { flood } from '../../e2e/players/flood.ts';
import { agreeToImport, backupOf, chooseBackup, exportBackup, pastResults } from '../history.ts';
import { t } from '../messages.ts';
import { button, dialog, expect, radio } from '../test.ts';
import { heading, open, peek } from './steps.ts';

const match = (id, variant, players, verdict) => ({
  ...pastResults(1).find(({ game }) => game === 'pairs'),
  ...{ id, variant, players, verdict, origin: { kind: 'free' } },
});

/** Progress, leaderboards and an import, empty and then with twelve days of play. */
export async function results(page, see) {
  await open(page, 'progress', t('pages.calendar.title'));
  await see('empty progress');
  await open(page, 'flood/scores', t('pages.scores.title'));
  await expect(page.getByText(t('pages.scores.empty'))).toBeVisible();
  await see('empty leaderboard');

  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await open(page, 'settings', t('core.title.settings'));
  const { rounds } = JSON.parse(await exportBackup(page));
  const saves = rounds.map(({ log, ...round }) => ({
    round: { ...round, id: 'other' },
    log: [...log, { action: { type: 'paint', colour: round.deal.solution[0] }, activeMs: 9000 }],
  }));
  const matches = [
    match('a', 'two', ['Ada', 'Zoë'], 'won'),
    match('b', 'easy', ['Ada', null], 'tied'),
  ];
  await chooseBackup(
    page,
    backupOf({ saves, results: [...pastResults(12), ...matches, { game: 'flood' }] }),
  );
  await heading(page, t('pages.import.title'));
  await see('import');
  await agreeToImport(page);
  await peek(page, see, page, t('pages.erase.action'), 'erase');

  await open(page, 'flood/scores', t('pages.scores.title'));
  await radio(page, t('core.size', { side: 12 })).check();
  await expect(page.getByRole('listitem')).toHaveCount(10);
  await see('leaderboard');
  await open(page, 'pairs/scores', t('pages.tallies.title'));
  await see('tallies');

  await open(page, 'progress', t('pages.calendar.title'));
  await expect(page.getByText(t('pages.progress.streak', { days: 12 }))).toBeVisible();
  await see('progress');
  await page
    .getByRole('link', { name: t('pages.progress.historyOf', { game: t('core.flood.name') }) })
    .click();
  await expect(page.getByRole('listitem')).toHaveCount(5);
  await see('history');
  await page.getByRole('listitem').getByRole('button').first().click();
  await expect(dialog(page)).toBeVisible();
  await see('delete');
  await button(dialog(page), t('core.cancel')).click();
}
