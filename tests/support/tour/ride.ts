import { flood } from '../../e2e/players/flood.ts';
import { t } from '../messages.ts';
import { MONDAY, ridersOn } from '../rides.ts';
import { button, dialog, expect, radio } from '../test.ts';
import { heading } from './steps.ts';

export async function rideLeg(page, see) {
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await page.goto(`#/ride/${MONDAY}?from=Zo%C3%AB&stars=32x13`);
  await expect(button(page, t('ride.start'))).toBeVisible();
  await see('stars to beat');

  await page.goto(`#/ride/${MONDAY}/flood`);
  await flood.ready(page);
  await see('stop');
  await flood.finish(page, 'touch');
  await expect(button(dialog(page), t('play.share'))).toBeVisible();
  await see('ticket of a stop');

  await page.goto('#/ride');
  for (const { name } of ridersOn(MONDAY).filter((rider) => rider !== flood)) {
    await expect(button(page, t('ride.next', { game: name }))).toBeVisible();
    await button(page, t('play.skipStop')).click();
  }
  await heading(page, t('ride.end'));
  await see('end of the ride');
  await button(page, t('play.share')).click();
  await radio(page, t('ride.form.picture')).check();
  await see('share a ride');
}
