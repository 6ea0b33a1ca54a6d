import type { Locator, Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

/** Taps a point twice. `between` waits for whatever the first tap puts on the screen. */
export async function doubleTap(page: Page, point: Point, between: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  // The taps carry their own times, so they are 100 ms apart however busy the machine is.
  async function tap(timestamp: number) {
    const send = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await send('touchStart', [point]);
    await send('touchEnd', []);
  }
  const start = Date.now() / 1000;
  await tap(start);
  await between();
  await tap(start + 0.1);
}

export async function centreOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
