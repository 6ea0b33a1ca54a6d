// `npm run pictures` takes the manifest's screenshots and the README's picture from the tour.
import { mkdirSync } from 'node:fs';
import { catalogue } from '../../src/app/catalogue.ts';
import { launchChromium, phone } from '../support/browser.ts';
import { serveSite } from '../support/site.ts';
import { legs, settle } from '../support/tour/index.ts';

const FOLDER = 'public/screenshots';
const scenes = {
  flood: 'largest board',
  numbers: 'largest board',
  pairs: 'two players',
  recall: 'answering',
  bugs: 'swarm',
};

mkdirSync(FOLDER, { recursive: true });
const site = await serveSite();
const browser = await launchChromium();
try {
  const phones = [];
  for (const { id } of catalogue) {
    const page = await browser.newPage({ ...phone, baseURL: site.url });
    await legs[id](page, async (scene) => {
      if (scene !== scenes[id]) return;
      await settle(page);
      phones.push(await page.screenshot({ path: `${FOLDER}/${id}.png` }));
    });
    await page.close();
  }

  const page = await browser.newPage({ viewport: { width: 1600, height: 720 } });
  await page.setContent(`
    <style>
      body { display: flex; gap: 20px; margin: 0; height: 100vh; justify-content: center;
        align-items: center; background: #14161c }
      img { width: 292px; border-radius: 20px }
    </style>
    ${phones.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}`);
  await page.screenshot({ path: `${FOLDER}/five-games.png` });
} finally {
  await browser.close();
  await site.stop();
}
