// What phones, their browsers and two thumbs do that a desktop does not.
import { untilKanit } from '../support/loading.ts';
import { speak, t } from '../support/messages.ts';
import { MONDAY, ridersOn } from '../support/rides.ts';
import { centreOf, gesture } from '../support/taps.ts';
import { button, dialog, expect, radio, status, test } from '../support/test.ts';
import { useLanguage } from '../support/tour/index.ts';
import { flood } from './players/flood.ts';
import { pairs } from './players/pairs.ts';
import { key, keypadAwake, passGate, recall } from './players/recall.ts';

test.afterEach(() => speak('en'));

test('a timed game pauses when its window loses the focus, and no other does', async ({ page }) => {
  const blur = () => page.evaluate(() => dispatchEvent(new Event('blur')));
  for (const game of ['bugs', 'recall']) {
    await page.goto(`#/${game}/daily`);
    await button(page, t('play.start')).tap();
    await blur();
    await expect(button(page, t('common.continue'))).toBeVisible();
  }
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await flood.ready(page);
  await blur();
  await flood.move(page);
});

test('a chain of three overlapping touches is three taps, on a keypad and on a grid', async ({
  page,
}) => {
  async function expectThreeTaps(targets) {
    const [first, second, third] = await Promise.all(targets.map(centreOf));
    await page.evaluate('globalThis.taps = 0, onclick = () => void taps++');
    await gesture(page, async ({ down, move, up }) => {
      await down(0, first);
      await down(1, second);
      await up(0);
      await down(0, third);
      await move(0, { ...third, x: third.x + 1 });
      await up(1);
      await up(0);
    });
    await expect.poll(() => page.evaluate('taps')).toBe(3);
  }
  await page.goto(`#/pairs/deal/1/${pairs.link}`);
  await pairs.ready(page);
  await expectThreeTaps([0, 2, 12].map((index) => page.getByRole('gridcell').nth(index)));

  await page.goto(`#/recall/deal/1/${recall.link}`);
  await passGate(page);
  await key(page, 'ready').tap();
  await keypadAwake(page);
  await expectThreeTaps(['4', '6', '7'].map((digit) => key(page, digit)));
});

test('a press that gets the same answer again changes the live region again', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await expect(status(page)).toContainText('You hold');
  await untilKanit(page);
  const { x, y } = await centreOf(button(page, t('play.undo')));
  for (let presses = 0; presses < 3; presses++) {
    const before = await status(page).textContent();
    await page.touchscreen.tap(x, y);
    await expect.poll(() => status(page).textContent()).not.toBe(before);
    await expect(status(page)).toContainText(t('flood.undo.none'));
  }
});

test('a name cannot reverse the words around it', async ({ page }) => {
  const query = 'from=%E2%81%A9%E2%80%AEAb&result=won&moves=7&best=7&left=0&ms=41000';
  await page.setViewportSize({ width: 900, height: 600 });
  await page.goto(`#/flood/deal/1/${flood.link}?${query}`);
  const [first, last] = await page.getByText('0:41').evaluate((banner) => {
    const text = [...banner.childNodes].find((node) => node.textContent.includes('0:41'));
    return [0, 3].map((offset) => {
      const range = new Range();
      range.setStart(text, text.textContent.indexOf('0:41') + offset);
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(first).toBeLessThan(last);
});

test('an open notice follows a change of language', async ({ page }) => {
  await page.goto(`#/flood/deal/1/${flood.link}?from=Zo&result=drawn`);
  const notice = () => t('link.badResult', { part: 'result' });
  await expect(page.getByRole('alert')).toHaveText(notice());
  await useLanguage(page, 'de');
  speak('de');
  await expect(page.getByRole('alert')).toHaveText(notice());
});

test('a picture that the share sheet refuses is saved, and only a cancel is silent', async ({
  page,
}) => {
  await page.addInitScript(`
    navigator.canShare = () => true;
    navigator.share = async () => {
      globalThis.asked = true;
      throw new DOMException('', globalThis.refusal);
    };`);
  await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
  await page.goto(`#/ride/${MONDAY}`);
  for (const { id } of ridersOn(MONDAY)) {
    await page.locator(`[aria-current=step][href$="/${id}"]`).waitFor();
    await button(page, t('play.skipStop')).tap();
  }
  await button(page, t('play.share')).tap();
  await radio(page, t('ride.form.picture')).check();
  const share = () => button(dialog(page), t('ride.sharePicture')).tap();
  await page.evaluate('refusal = "AbortError"');
  // The picture is drawn a moment after it is chosen.
  await expect.poll(() => share().then(() => page.evaluate('globalThis.asked'))).toBe(true);
  await expect(dialog(page).getByRole('status')).toBeEmpty();
  await page.evaluate('refusal = "NotAllowedError"');
  await Promise.all([page.waitForEvent('download'), share()]);
  await expect(dialog(page).getByRole('status')).toHaveText(t('share.picture.saved'));
});

test.describe('in Firefox on Android, with no wake lock', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Android 14; Mobile; rv:121.0) Gecko/121.0 Firefox/121.0' });

  test('Settings has no switch that would do nothing', async ({ page }) => {
    await page.addInitScript('delete Navigator.prototype.wakeLock');
    await page.goto('#/settings');
    await expect(page.getByRole('checkbox', { name: t('play.sound') })).toBeVisible();
    await expect(page.getByRole('checkbox', { name: t('settings.vibration') })).toBeHidden();
    await expect(page.getByRole('checkbox', { name: t('settings.awake') })).toBeHidden();
  });
});

test.describe('installed on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148' });

  test('Settings says what can stop a switch, and scrolls behind the status bar', async ({
    page,
    context,
  }) => {
    await page.addInitScript('navigator.standalone = true');
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47 } });
    await page.goto('#/settings');
    for (const [name, note] of [
      ['play.sound', 'settings.silentMode'],
      ['settings.awake', 'settings.awake.ios'],
    ]) {
      const toggle = page.getByRole('checkbox', { name: t(name) });
      await expect(toggle).toHaveAccessibleDescription(t(note));
    }
    const statusBar = () =>
      page.screenshot({ scale: 'css', clip: { x: 0, y: 0, width: 380, height: 46 } });
    await page.evaluate(() => Promise.all(document.getAnimations().map((one) => one.finished)));
    const atTop = await statusBar();
    await page.evaluate(() => scrollTo(0, 150));
    expect((await statusBar()).equals(atTop)).toBe(true);
  });
});
