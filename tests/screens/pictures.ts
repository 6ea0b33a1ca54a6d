// `npm run pictures` takes the manifest's screenshots and the README's picture.
import { mkdirSync } from 'node:fs';
import { addDays } from '../../src/engine/calendar.ts';
import { flood } from '../e2e/players/flood.ts';
import { numbers } from '../e2e/players/numbers.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { backupOf, importBackup, rideResults } from '../support/history.ts';
import { MONDAY } from '../support/rides.ts';
import { serveSite } from '../support/site.ts';
import { earnStars } from '../support/stations.ts';
import { legs, settle } from '../support/tour/index.ts';

const ARRIVAL_MS = 4000;
const FOLDER = 'public/screenshots';
const SIDE_BY_SIDE = ['home', 'express', 'duels', 'bugs', 'ride'];
const ONLY_IN_README = ['express', 'duels', 'ride'];

/** By leg: the scene of the tour that stands for it. */
const scenes = {
  flood: 'twists',
  numbers: 'largest board',
  pairs: 'triples',
  recall: 'showing',
  bugs: 'swarm',
  express: 'puzzle',
  duels: 'two players',
};

/** A player who is some way along a line, two stops into a ride, and then at the end of a later one. */
async function commuter(page, take) {
  await page.clock.setFixedTime(`${MONDAY}T08:00Z`);
  await earnStars(page, '3323133233321');
  await page.goto('#/flood/line');
  await page.locator('[aria-current]').first().waitFor();
  await take('line');
  for (const player of [numbers, flood]) {
    await page.goto(`#/ride/${MONDAY}/${player.id}`);
    await player.ready(page);
    await player.finish(page, 'touch');
  }
  await take('ticket');
  await page.goto('#/');
  await page.locator('[data-stat=streak]').waitFor();
  await take('home');

  const earlier = Array.from({ length: 11 }, (_, day) => addDays(MONDAY, day + 1));
  const last = earlier.at(-1);
  await page.clock.setFixedTime(`${last}T09:00Z`);
  await importBackup(page, backupOf({ results: earlier.flatMap(rideResults) }));
  await page.goto(`#/ride/${last}`);
  await page.getByText('Postcard finished', { exact: true }).waitFor();
  await page.waitForTimeout(ARRIVAL_MS);
  await take('ride');
}

const walks = [
  commuter,
  ...Object.entries(scenes).map(
    ([id, wanted]) =>
      (page, take) =>
        legs[id](page, async (scene) => scene === wanted && take(id)),
  ),
];

mkdirSync(FOLDER, { recursive: true });
const site = await serveSite();
const browser = await launchChromium();
try {
  const taken = {};
  for (const walk of walks) {
    const page = await browser.newPage({ ...phone, baseURL: site.url, timezoneId: 'UTC' });
    await walk(page, async (name) => {
      await settle(page);
      const path = ONLY_IN_README.includes(name) ? undefined : `${FOLDER}/${name}.png`;
      taken[name] = await page.screenshot({ path });
    });
    await page.close();
  }

  const images = SIDE_BY_SIDE.map(
    (name) => `<img src="data:image/png;base64,${taken[name].toString('base64')}">`,
  );
  const page = await browser.newPage({ viewport: { width: 1600, height: 720 } });
  await page.setContent(`
    <style>
      body { display: flex; gap: 20px; margin: 0; height: 100vh; justify-content: center;
        align-items: center; background: #2b2d34 }
      img { width: 292px; border-radius: 20px }
    </style>
    ${images.join('')}`);
  await page.screenshot({ path: `${FOLDER}/five-games.png` });
} finally {
  await browser.close();
  await site.stop();
}
