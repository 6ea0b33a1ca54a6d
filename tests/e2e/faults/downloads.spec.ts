// The signal goes during a first visit, before anything is stored for offline play.
import { namedByHtml } from '../../support/loading.ts';
import { speak, t } from '../../support/messages.ts';
import { MONDAY } from '../../support/rides.ts';
import { button, dialog, expect, stat, status, test } from '../../support/test.ts';
import { bugs } from '../players/bugs.ts';
import { colourButton, flood } from '../players/flood.ts';
import { readRecords } from './database.ts';
import { alert, almostWin, chunk, linkOf, move } from './steps.ts';

test.beforeEach(({ errors }) => errors.allow(/net::ERR_|error occurred when fetching the script/));
test.afterEach(() => speak('en'));

const tryAgain = (within) => button(within, t('common.tryAgain'));

/** The page's only notice, so none blames storage or the solver. */
const expectNetworkBlamed = (page) =>
  expect(page.getByRole('alert')).toHaveText([t('trouble.notLoaded.text')]);

const board = (page) => page.getByRole('grid');

for (const [what, file, route, shows] of [
  ['Home', 'home', './', (page) => page.getByRole('link', { name: t('title.settings') })],
  ['a menu', 'everyday', '#/flood', (page) => button(page, t('play.start'))],
  ['a screen’s words', 'en-screens', '#/settings', (page) => page.getByRole('combobox')],
  ['a game’s words', 'en-flood', linkOf(flood), board],
  ['the stations', 'flood-stations', '#/flood/line/1', board],
  ['a link’s solver', 'flood-worker', linkOf(flood), board],
  ['a stop’s dealer', 'numbers-worker', `#/ride/${MONDAY}/numbers`, board],
] as const) {
  test(`the download of ${what} fails, the network is blamed, and Try again works`, async ({
    page,
    site,
  }) => {
    await page.clock.setFixedTime(`${MONDAY}T12:00Z`);
    site.drop = chunk(file);
    await page.goto(route);
    await expectNetworkBlamed(page);
    site.drop = () => false;
    await tryAgain(page).tap();
    await expect(shows(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('Try again with no network keeps the page, and brings the game once there is one', async ({
  page,
  site,
}) => {
  site.drop = chunk('flood');
  await page.goto(linkOf(flood));
  await expectNetworkBlamed(page);

  await site.stop();
  await tryAgain(page.getByRole('main')).tap();
  await expect(alert(page, t('trouble.stillOffline'))).toBeVisible();

  site.drop = () => false;
  await site.start();
  await tryAgain(page.getByRole('main')).tap();
  await move(page, flood);
});

test('the signal goes as the board appears: the result is stored, and Try again brings its ticket', async ({
  page,
}) => {
  // Only what the HTML asks for ever arrives, however soon the app asks for more.
  let named;
  await page.route('**/assets/*', async (route) => {
    named ??= namedByHtml(page);
    return (await named).includes(route.request().url()) ? route.continue() : route.abort();
  });
  const colour = await almostWin(page);
  // The board soon goes after the last move, and its count of moves with it.
  await colourButton(page, colour).tap();
  await expectNetworkBlamed(page);
  await expect
    .poll(() => readRecords(page))
    .toMatchObject({ rounds: [], results: [{ verdict: 'won' }] });

  await page.unrouteAll();
  await tryAgain(page).tap();
  await expect(dialog(page)).toBeVisible();
  await expect(stat(page, 'stars')).toHaveText('3');
});

test('a hint with no solver blames the network, and the next one works', async ({ page, site }) => {
  site.drop = chunk('flood-worker');
  await page.goto('#/flood/line/9');
  await button(page, t('play.hint')).tap();
  await expect(status(page)).toContainText(t('trouble.notLoaded.text'));
  site.drop = () => false;
  await button(page, t('play.hint')).tap();
  await expect(status(page)).toContainText('Hint: play');
});

test('Tap Tap Bug with no painter blames the network, and Try again works', async ({
  page,
  site,
}) => {
  site.drop = (file) => /^assets\/bugs-.*worker-/.test(file);
  await page.goto(linkOf(bugs));
  await button(page, t('play.start')).tap();
  await expectNetworkBlamed(page);
  site.drop = () => false;
  await tryAgain(page).tap();
  await move(page, bugs);
});

test('a language that does not arrive leaves the old one, and Try again brings it', async ({
  page,
  site,
}) => {
  site.drop = chunk('de-screens');
  await page.goto('#/settings');
  await page.getByRole('combobox', { name: t('settings.language') }).selectOption('de');
  await expectNetworkBlamed(page);
  site.drop = () => false;
  await tryAgain(page).tap();
  speak('de');
  await expect(page.getByRole('heading', { name: t('title.settings') })).toBeVisible();
});
