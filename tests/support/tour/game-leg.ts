import { findGame } from '../../../src/app/shell/catalogue.ts';
import { t } from '../messages.ts';
import { button, expect } from '../test.ts';
import { open } from './steps.ts';

/** The screens that every game has, and then its own. */
export const legOf = (player, own) => async (page, see) => {
  await open(page, `${player.id}/rules`, t('play.rules'));
  await see('rules');
  await open(page, `${player.id}/controls`, t('menu.controls'));
  await see('controls');
  await open(page, player.id, t(findGame(player.id).name));
  await expect(button(page, t('play.start'))).toBeVisible();
  await see('menu');
  await own(page, see);
};

export const deal = (page, player, text = player.largest) =>
  page.goto(`#/${player.id}/deal/1/${text}`);
