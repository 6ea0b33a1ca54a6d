import { flood } from '../../e2e/players/flood.ts';
import { hasTurn, startDuel, takeMost } from '../duels.ts';
import { linkFrom, passThePhone } from '../friends.ts';
import { t } from '../messages.ts';
import { MONDAY } from '../rides.ts';
import { button, dialog, expect, radio } from '../test.ts';
import { heading, open, peek, seeResult } from './steps.ts';

async function friends(page, see) {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await open(page, 'ride/first', t('ride.first.welcome'));
  await see('first ride');

  const result = 'result=won&moves=7&best=7&left=0&log=6h1h3h2h5h4h3h&ms=40460';
  await page.goto(`#/flood/deal/1/${flood.link}?from=Kwame&id=kwame678&${result}`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await see('race and primer');
  await flood.finish(page, 'touch');
  await peek(page, see, dialog(page), t('guest.pass'), 'pass the phone');
  await passThePhone(page, 'Ada');
  await flood.move(page);
  await button(page, t('play.undo')).click();
  await flood.finish(page, 'touch');
  await seeResult(page, see, 'three results');
  await button(dialog(page), t('watch.name')).click();
  await button(page, t('watch.parted', { move: 2 })).click();
  await see('watch');

  const name = encodeURIComponent('Wilhelmina Wolverhampton');
  await page.goto(`#/ride/${MONDAY}?from=${name}&id=wilma678&stars=32x13&week=9xcfxx9`);
  await page.getByRole('link', { name: t('friends.seeWeek') }).click();
  await expect(page.getByRole('row')).toHaveCount(4);
  await see('friends');
  await page.getByRole('button', { name: 'Kwame' }).click();
  await heading(page, t('friends.one'));
  await see('a friend');
  await page.keyboard.press('Escape');
  await peek(page, see, page, t('friends.send'), 'send a week');
}

async function duels(page, see) {
  await startDuel(page, t('duel.mode'), t('flood.zone.islands'));
  await takeMost(page);
  await see('duel by link');
  await linkFrom(page, t('flood.duel.send'));
  await peek(page, see, page, t('flood.duel.sendLink'), 'send a duel');

  await open(page, 'flood', t('flood.name'));
  await radio(page, t('match.two')).check();
  await see('menu of a duel');
  await startDuel(page, t('match.two'));
  for (let move = 0; move < 5; move++) await takeMost(page);
  await see('two players');
  while (await hasTurn(page)) await takeMost(page);
  await seeResult(page, see, 'end of a duel');
  await button(dialog(page), t('common.review')).click();
  await expect(dialog(page).getByRole('slider')).toBeVisible();
  await expect(dialog(page)).not.toContainText(t('flood.review.checking'));
  await see('review of a duel');
}

export const friendsLegs = { friends, duels };
