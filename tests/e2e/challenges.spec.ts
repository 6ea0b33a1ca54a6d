import jsQR from 'jsqr';
import { test, visitUntilOffline } from '../support/phones.ts';
import { button, cellContents, dialog, expect, radio } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';
import { numbers } from './players/numbers.ts';

const linkField = (page) => page.getByRole('textbox', { name: 'Link' });

/** Reads the QR code from a screenshot, as a camera would. */
async function scan(page): Promise<string> {
  const png = await page
    .getByRole('img', { name: 'QR code' })
    .screenshot({ animations: 'disabled', scale: 'css' });
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height).data;
}

async function share(page, label, name) {
  await button(dialog(page), label).tap();
  await page.getByRole('textbox', { name: 'From' }).fill(name);
}

async function paste(page, text) {
  await page.goto('#/');
  await button(page, 'Open a challenge').tap();
  await dialog(page).getByRole('textbox').fill(text);
  await button(dialog(page), 'Open').tap();
}

test.describe('stored for offline play', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a challenge goes to another phone by QR code, and back, with no network', async ({
    page,
    otherPhone,
    site,
    errors,
  }) => {
    errors.allow(/fetching the script/);
    const friend = await otherPhone();
    for (const one of [page, friend]) await visitUntilOffline(one);
    await site.stop();

    await page.goto('#/flood');
    await button(page, 'Start').tap();
    await flood.ready(page);
    const dealt = await cellContents(page);
    await flood.finish(page, 'touch');
    await share(page, 'Share', '<b>Zoë</b>');

    await friend.goto('about:blank');
    await friend.goto(await scan(page));
    await expect(
      friend.getByText(/To beat: <b>Zoë<\/b>, \d+ moves, perfect.*checked/),
    ).toBeVisible();
    expect(await cellContents(friend)).toEqual(dealt);
    await flood.move(friend);
    await button(friend, 'Undo').tap();
    await flood.finish(friend, 'touch');
    await expect(dialog(friend)).toContainText(/You.*assisted.*<b>Zoë<\/b>.*They are ahead/s);
    await expect(button(friend, 'Save score')).toBeHidden();
    await share(friend, 'Share back', '100% #1 & co');

    await page.goto(await scan(friend));
    await expect(dialog(page)).toContainText(/You.*100% #1 & co.*assisted.*You are ahead/s);
    await friend.goto('#/flood/scores');
    await radio(friend, '8×8').check();
    await expect(friend.getByText('No results here yet')).toBeVisible();
  });
});

for (const player of players) {
  test(`a ${player.name} result is shared as a link to the same deal`, async ({
    page,
    context,
    otherPhone,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`#/${player.id}/deal/1/${player.link}`);
    await player.ready(page);
    await player.finish(page, 'touch');
    await share(page, 'Share', 'مريم');
    await button(page, 'Copy link').tap();
    await expect(dialog(page).getByRole('status')).toHaveText('Link copied.');
    const [message, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect(link).toContain(`#/${player.id}/deal/1/${player.link}?`);

    const friend = await otherPhone();
    await friend.goto(link);
    const [, reported] = /مريم, (.*) in \d.*checked/s.exec(
      await friend.getByText('To beat: مريم').innerText(),
    );
    await expect(page.getByRole('dialog').first()).toContainText(reported);
    expect(message).toContain(reported);
  });
}

test('Send hands the link to the system’s share sheet', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await page.goto(`#/flood/deal/1/${flood.link}`);
  await button(page, 'Share').tap();
  await button(page, 'Send').tap();
  expect(await page.evaluate(() => window.shared.url)).toBe(page.url());
});

for (const player of [flood, numbers]) {
  test(`a ${player.name} board is shared as it stands`, async ({ page, otherPhone }) => {
    await page.goto(`#/${player.id}/deal/1/${player.largest}`);
    await player.ready(page);
    await player.move(page);
    const position = await cellContents(page);
    await button(page, 'Share').tap();
    await radio(page, 'As it is now').check();
    const friend = await otherPhone();
    await friend.goto(await linkField(page).inputValue());
    await expect.poll(() => cellContents(friend)).toEqual(position);
  });
}

test('a pasted message opens its challenge here, whatever host it names', async ({
  page,
  site,
}) => {
  const query = 'from=Ada&result=won&moves=7&best=7&left=0&ms=41000';
  await paste(
    page,
    `Beat this!\nhttps://example.invalid/x/#/flood/deal/1/${flood.link}?${query}).\nBye`,
  );
  await expect(page.getByText('To beat: Ada reports 7 moves, perfect in 0:41')).toBeVisible();
  expect(page.url()).toBe(`${site.url}#/flood/deal/1/${flood.link}?${query}`);

  await paste(page, 'No link here');
  await expect(dialog(page).getByRole('alert')).toContainText('no Fivestop challenge');
  await expect(dialog(page).getByRole('textbox')).toHaveValue('No link here');
});
