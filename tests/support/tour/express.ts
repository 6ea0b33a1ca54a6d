import { chooseFloodAlone, seedExpress, winWithHints } from '../express.ts';
import { t } from '../messages.ts';
import { button, dialog, expect, stat } from '../test.ts';
import { heading, open } from './steps.ts';

export async function expressLeg(page, see) {
  await seedExpress(page);
  await page.goto('#/flood/express');
  await expect(page.getByRole('grid')).toBeVisible();
  await see('puzzle');
  await winWithHints(page);
  await expect(stat(page, 'rating')).toBeVisible();
  await see('ticket of a puzzle');

  await open(page, 'express', t('express.name'));
  await expect(button(page, t('trip.start'))).toBeVisible();
  await see('choose a trip');
  await chooseFloodAlone(page);
  await button(page, t('trip.start')).click();
  await winWithHints(page);
  await expect(stat(page, 'rating')).toBeVisible();
  await see('ticket on a trip');
  await button(dialog(page), t('express.next')).click();
  await button(page, t('play.pause')).click();
  await expect(button(page, t('trip.stop'))).toBeVisible();
  await see('trip under way');
  await button(page, t('trip.stop')).click();
  await heading(page, t('trip.end'));
  await expect(button(page, t('trip.another'))).toBeVisible();
  await see('end of a trip');
}
