import { phone } from '../support/browser.ts';
import { film, launchWithCamera, pictureOf } from '../support/camera.ts';
import { t } from '../support/messages.ts';
import { visitUntilOffline } from '../support/phones.ts';
import { button, test as base, dialog, expect } from '../support/test.ts';
import { flood } from './players/flood.ts';

/** As long a link as a code holds. */
const LINK =
  `https://example.org/#/flood/deal/1/${flood.link}?from=Ada&result=won&moves=7&best=7&left=0&ms=41000&more=`.padEnd(
    858,
    'x7Q',
  );

/** Adds `cameraPhone()`, whose page lists every camera track that it was given in `tracks`. */
const test = base.extend({
  cameraPhone: async ({ site, errors }, use) => {
    const browsers = [];
    await use(async (file, answer, options = {}) => {
      browsers.push(await launchWithCamera(file, answer));
      const context = await browsers.at(-1).newContext({ ...phone, baseURL: site.url, ...options });
      errors.watch(context);
      await context.addInitScript(() => {
        if (!isSecureContext) return;
        const { getUserMedia } = MediaDevices.prototype;
        window.tracks = [];
        MediaDevices.prototype.getUserMedia = async function (wanted) {
          const stream = await getUserMedia.call(this, wanted);
          window.tracks.push(...stream.getTracks());
          return stream;
        };
      });
      return context.newPage();
    });
    for (const browser of browsers) await browser.close();
  },
});

const expectTracks = (page, states) =>
  expect
    .poll(() => page.evaluate(() => window.tracks.map(({ readyState }) => readyState)))
    .toEqual(states);

const expectAlert = (page, key) => expect(dialog(page).getByRole('alert')).toHaveText(t(key));
const openDialog = (page) => button(page, t('home.challenge')).tap();
const scan = (page) => button(dialog(page), t('scan.start')).tap();

test('the camera opens a challenge offline, and is on only while it is looking', async ({
  cameraPhone,
  site,
  errors,
}, info) => {
  errors.allow(/fetching the script/);
  const file = info.outputPath('code.y4m');
  film(file, 'https://example.org/menu');
  const page = await cameraPhone(file, 'allow', { serviceWorkers: 'allow' });
  await visitUntilOffline(page);
  await site.stop();

  await openDialog(page);
  await expect(button(page, t('scan.start'))).toBeVisible();
  await expectTracks(page, []);
  await scan(page);
  await expectAlert(page, 'scan.notOurs');
  await expectTracks(page, ['live']);
  await button(page, t('common.cancel')).tap();
  await expectTracks(page, ['ended']);

  await openDialog(page);
  await scan(page);
  await expectTracks(page, ['ended', 'live']);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expectTracks(page, ['ended', 'ended']);

  film(file, LINK);
  await scan(page);
  await flood.ready(page);
  await expect(page.getByRole('main')).toContainText('Ada');
  await expectTracks(page, ['ended', 'ended', 'ended']);
});

test('a camera that finds nothing turns itself off', async ({ cameraPhone }, info) => {
  const file = info.outputPath('code.y4m');
  film(file, 'A menu');
  const page = await cameraPhone(file, 'allow', { serviceWorkers: 'block' });
  await page.clock.install();
  await page.goto('./');
  await openDialog(page);
  await scan(page);
  await expectAlert(page, 'scan.notOurs');
  await page.clock.fastForward(60_000);
  await expectAlert(page, 'scan.nothingSeen');
  await expectTracks(page, ['ended']);
});

for (const [answer, message] of [
  ['deny', 'scan.refused'],
  ['allow', 'scan.noCamera'],
]) {
  test(`${message} names its cause, and pasting remains`, async ({ cameraPhone }, info) => {
    const file = answer === 'deny' ? info.outputPath('code.y4m') : null;
    if (file) film(file, LINK);
    const page = await cameraPhone(file, answer, { serviceWorkers: 'block' });
    await page.goto('./');
    await openDialog(page);
    await dialog(page).getByRole('textbox').fill(LINK);
    await scan(page);
    await expectAlert(page, message);
    await button(dialog(page), t('paste.open')).tap();
    await flood.ready(page);
  });
}

test('a picture opens its challenge, and only then is the decoder fetched', async ({ page }) => {
  const decoders = [];
  page.on('request', (request) => /\/decode-/.test(request.url()) && decoders.push(request));
  async function choose(file) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, t('scan.picture')).press('Enter');
    await (await chooser).setFiles(file);
  }
  await page.goto('./');
  await openDialog(page);
  await expect(button(page, t('scan.picture'))).toBeVisible();
  expect(decoders).toHaveLength(0);

  await choose({ ...pictureOf(), buffer: Buffer.from('No picture') });
  await expectAlert(page, 'scan.notPicture');
  await choose(pictureOf());
  await expectAlert(page, 'scan.noCode');
  await choose(pictureOf('A menu'));
  await expectAlert(page, 'scan.notOurs');
  await choose(pictureOf(LINK));
  await flood.ready(page);
  expect(decoders).toHaveLength(1);
});
