import type { Browser } from '@playwright/test';

const WIDTH = 2700;

export interface Shot {
  caption: string;
  png: Buffer;
}

/** Lays captioned pictures of one size out in rows, and photographs them as one file. */
export async function writeSheet(browser: Browser, path: string, shots: Shot[], width: number) {
  const shown = Math.min(width, 620);
  const columns = 2 * Math.floor(WIDTH / 2 / (shown + 12));
  const figures = shots.map(
    ({ caption, png }) =>
      `<figure>${caption}<img src="data:image/png;base64,${png.toString('base64')}"></figure>`,
  );
  const page = await browser.newPage({ viewport: { width: WIDTH + 16, height: 100 } });
  await page.setContent(`
    <style>
      main { display: grid; grid-template-columns: repeat(${columns}, ${shown}px); gap: 12px;
        width: fit-content; padding: 8px; background: #777; color: #fff; font: 15px system-ui }
      body, figure { margin: 0 }
      img { display: block; width: 100% }
    </style>
    <main>${figures.join('')}</main>`);
  await page.locator('main').screenshot({ path });
  await page.close();
}
