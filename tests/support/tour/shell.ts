import { flood } from '../../e2e/players/flood.ts';
import { numbers } from '../../e2e/players/numbers.ts';
import { changeSettings } from '../dump.ts';
import { t } from '../messages.ts';
import { earnStars } from '../stations.ts';
import { button, dialog, expect, untilHistoryFollows } from '../test.ts';
import { open, peek, seeResult } from './steps.ts';

const CHALLENGE = `flood/deal/1/${flood.link}?from=Zo%C3%AB&result=won&moves=7&best=7&left=0&ms=41000`;

async function firstVisit(page, see) {
  await open(page, '', t('title.app'));
  await expect(page.getByRole('main').getByRole('status')).not.toBeEmpty({ timeout: 60_000 });
  await see('home');
  await button(page, t('home.challenge')).click();
  await dialog(page).getByRole('textbox').fill('8');
  await button(dialog(page), t('paste.open')).click();
  await see('open a challenge');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await untilHistoryFollows(page);

  for (const [path, title, scene] of [
    ['settings', 'title.settings', 'settings'],
    ['about', 'title.about', 'about'],
    ['nowhere', 'title.missing', 'not found'],
    ['flood/deal/1/0123', 'play.failed.link', 'broken link'],
  ]) {
    await open(page, path, t(title));
    await see(scene);
  }
}

async function regular(page, see) {
  await open(page, 'flood', t('flood.name'));
  await button(page, t('play.start')).click();
  await flood.ready(page);
  await flood.move(page);
  await peek(page, see, page, t('play.quit'), 'quit');
  await peek(page, see, page, t('play.share'), 'share a board');
  await button(page, t('play.pause')).click();
  await expect(button(page, t('menu.quit'))).toBeVisible();
  await see('paused menu');

  await earnStars(page, '3323133233321');
  await open(page, 'flood/line', t('line.title', { game: t('flood.name') }));
  await expect(button(page, t('line.play', { number: 14 }))).toBeVisible();
  await see('line');

  await page.goto('#/numbers/daily');
  await expect(page.getByRole('grid')).toBeVisible();
  await see('daily');
  await numbers.move(page);
  await open(page, '', t('home.unfinished'));
  await see('home in use');
}

async function challenge(page, see) {
  await page.goto(`#/${CHALLENGE}`);
  await flood.ready(page);
  await see('to beat');
  await flood.finish(page, 'touch');
  await seeResult(page, see, 'both results');
  await peek(page, see, dialog(page), t('ticket.shareBack'), 'share a result');

  await changeSettings(page, { vibration: 'spoilt' });
  await page.goto('#/');
  await page.reload();
  await expect(button(page, t('notice.dismiss'))).toBeVisible();
  await see('notice');
}

export const shellLegs = { 'first-visit': firstVisit, regular, challenge };
