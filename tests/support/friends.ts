// Sending and opening links, as a player does.
import { t } from './messages.ts';
import { button, dialog, expect, untilHistoryFollows } from './test.ts';

/** Presses the button that opens a share dialog, and gives its link as sent under a name. */
export async function linkFrom(page, label: string, name?: string): Promise<string> {
  await button(page, label).click();
  if (name !== undefined) await page.getByRole('textbox', { name: t('share.from') }).fill(name);
  const link = await page.getByRole('textbox', { name: t('share.link'), exact: true }).inputValue();
  await button(dialog(page), t('common.close')).click();
  await untilHistoryFollows(page);
  return link;
}

/** Opens a link as a tap in a chat does: in a page of its own. */
export async function follow(page, link: string) {
  await page.goto('about:blank');
  await page.goto(link);
}

export async function passThePhone(page, name: string) {
  await button(dialog(page), t('guest.pass')).click();
  await dialog(page).getByRole('textbox').fill(name);
  await button(dialog(page), t('play.start')).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
