// WebKit keeps its databases in its network process, which iOS ends behind an app in the background.
import assert from 'node:assert/strict';
import { t } from '../support/messages.ts';
import { serveSite } from '../support/site.ts';
import { until } from '../support/until.ts';
import type { Browser } from './browsers.ts';
import { screenOf } from './screen.ts';

const BOARD = 'flood/deal/1/400050252505340251515405200033322434';

/** Plays on while storage is gone, then leaves the board by `way`. Every move must be stored. */
export async function expectMovesCarried(browser: Browser, way: 'button' | 'pause') {
  const site = await serveSite();
  const screen = screenOf(browser, site.url);
  const says = async (text: string) => (await screen.texts('[role=alert]')).join().includes(text);
  async function play(colour: string, moves: number) {
    await screen.press(colour);
    await until(`move ${moves}`, async () => `${await screen.texts('[data-stat=moves]')}` === `${moves}`);
  }

  try {
    await screen.open(BOARD);
    await play('Pink', 1);
    await browser.endStorageProcess();
    await play('Plum', 2);
    await until('the notice', () => says(t('core.storage.lost')));
    await play('Green', 3);
    const position = await screen.texts('[role=gridcell]');
    assert.ok(await screen.errors(), 'the page did not reload under the player');

    await screen.press(way === 'button' ? 'Reload' : 'Pause');
    await until('a reload', () => screen.evaluate(() => !window.errors && !!document.querySelector('main')).catch(() => false));
    await until('nothing left to carry', () => screen.evaluate(() => !sessionStorage.length));
    await screen.open(BOARD);
    await screen.find('[role=gridcell]');
    assert.deepEqual(await screen.texts('[role=gridcell]'), position);
    assert.deepEqual(await screen.texts('[role=alert]'), []);
  } finally {
    await site.stop();
  }
}
