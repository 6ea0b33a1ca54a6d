import { flood } from '../../e2e/players/flood.ts';
import { agreeToImport, backupOf, chooseBackup, exportBackup, pastResults } from '../history.ts';
import { button, dialog, expect } from '../test.ts';
import { heading, open, peek, seeResult } from './steps.ts';

const CHALLENGE = `flood/deal/1/${flood.link}?from=Zo%C3%AB&result=won&moves=7&best=7&left=0&ms=41000`;

async function firstVisit(page, see) {
  await open(page, '', 'Fivestop');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await see('home');
  await button(page, 'Open a challenge').click();
  await dialog(page).getByRole('textbox').fill('See you at eight');
  await button(dialog(page), 'Open').click();
  await see('open a challenge');
  await page.keyboard.press('Escape');

  for (const [path, title, scene] of [
    ['settings', 'Settings', 'settings'],
    ['about', 'About', 'about'],
    ['progress', 'Dailies', 'empty progress'],
    ['flood/scores', 'Best scores', 'empty leaderboard'],
    ['nowhere', 'Page not found', 'not found'],
    ['flood/deal/1/0123', 'This link cannot be played', 'broken link'],
  ]) {
    await open(page, path, title);
    await see(scene);
  }
}

async function startFlood(page) {
  await open(page, 'flood', 'Flood');
  await button(page, 'Start').click();
  await flood.ready(page);
  await flood.move(page);
}

async function regular(page, see) {
  await startFlood(page);
  await peek(page, see, page, 'Quit', 'quit');
  await peek(page, see, page, 'Share', 'share a board');
  await button(page, 'Pause').click();
  await expect(button(page, 'Quit game')).toBeVisible();
  await see('paused menu');
  await open(page, 'settings', 'Settings');
  const { rounds } = JSON.parse(await exportBackup(page));
  const saves = rounds.map(({ log, ...round }) => ({ round: { ...round, id: 'other' }, log }));
  await chooseBackup(page, backupOf({ saves, results: [...pastResults(12), { game: 'flood' }] }));
  await heading(page, 'Import this backup?');
  await see('import');
  await agreeToImport(page);

  await open(page, 'flood/scores', 'Best scores');
  await page.getByRole('radio', { name: '12×12' }).check();
  await expect(page.getByRole('listitem')).toHaveCount(10);
  await see('leaderboard');
  await open(page, 'progress', 'Dailies');
  await see('progress');
  await page.getByRole('heading', { name: 'Dailies' }).evaluate((one) => one.scrollIntoView());
  await see('calendar');
  await peek(page, see, page, 'Erase everything', 'erase');

  await page.goto('#/numbers/daily');
  await expect(page.getByRole('grid')).toBeVisible();
  await see('daily');
  await open(page, '', 'Unfinished');
  await see('home in use');
}

async function challenge(page, see) {
  await page.goto(`#/${CHALLENGE}`);
  await flood.ready(page);
  await see('to beat');
  await flood.finish(page, 'touch');
  await seeResult(page, see, 'both results');
  await peek(page, see, dialog(page), 'Share back', 'share a result');

  await page.evaluate(() => localStorage.setItem('fivestop.settings', '{"theme":'));
  await page.goto('#/');
  await page.reload();
  await expect(button(page, 'Dismiss')).toBeVisible();
  await see('notice');
}

export const shellLegs = { 'first-visit': firstVisit, regular, challenge };
