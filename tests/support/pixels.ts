import type { Page } from '@playwright/test';

/** The colour on the screen, such as `#fc6480`, at the same spot in each cell of the board. */
export async function cellColours(page: Page, across: number, down: number): Promise<string[]> {
  const bytes = [...(await page.screenshot({ animations: 'disabled', scale: 'css' }))];
  return page.evaluate(
    async ([bytes, across, down]) => {
      const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
      pen.drawImage(shot, 0, 0);
      return [...document.querySelectorAll('[role=gridcell]')].map((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        const { data } = pen.getImageData(x + width * across, y + height * down, 1, 1);
        return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
      });
    },
    [bytes, across, down],
  );
}
