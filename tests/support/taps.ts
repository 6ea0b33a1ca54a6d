// Fingers. A test taps faster than anyone can, so its taps are spaced out, but for the gestures here.
import type { BrowserContext, Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/**
 * Dates each new touch or click a second later than it is, so that the app never takes two steps of
 * a test for a double tap, and no test has to wait. It also holds under Playwright's paused clock.
 */
export const tapLikeAPerson = (context: BrowserContext) =>
  context
    .addInitScript(
      `{
        const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
        let later = 0;
        addEventListener('pointerdown', (event) => {
          if (event.isPrimary && !globalThis.quickFingers) later += 1000;
        }, true);
        Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
          get() { return real.call(this) + later; },
        });
      }`,
    )
    // A context can be closed as soon as it is made.
    .catch(() => {});

/** The hand of a gesture. Fingers are numbered, and `wait` only moves the hand's own clock. */
interface Hand {
  down(finger: number, point: Point): Promise<void>;
  move(finger: number, point: Point): Promise<void>;
  up(finger: number): Promise<void>;
  wait(ms: number): void;
}

/** Runs a gesture whose events carry their own times, which a busy machine cannot stretch. */
export async function gesture(
  page: Page,
  moves: (hand: Hand) => Promise<unknown>,
  device: 'touch' | 'mouse' = 'touch',
) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map<number, Point & { id: number }>();
  let timestamp = Date.now() / 1000;
  let quick = false;

  async function send(touch, mouse, changed: Point, touchPoints) {
    const { x, y } = changed;
    const click = { x, y, button: 'left', clickCount: 1, timestamp } as const;
    if (device === 'mouse')
      await session.send('Input.dispatchMouseEvent', { type: mouse, ...click });
    else await session.send('Input.dispatchTouchEvent', { type: touch, touchPoints, timestamp });
  }

  await moves({
    async down(id, { x, y }) {
      fingers.set(id, { id, x, y });
      await send('touchStart', 'mousePressed', { x, y }, [...fingers.values()]);
      // Only the gesture's first press is spaced out from what came before.
      if (!quick) await page.evaluate('globalThis.quickFingers = true');
      quick = true;
    },
    async move(id, { x, y }) {
      fingers.set(id, { id, x, y });
      await send('touchMove', 'mouseMoved', { x, y }, [...fingers.values()]);
    },
    async up(id) {
      const lifted = fingers.get(id);
      fingers.delete(id);
      await send('touchEnd', 'mouseReleased', lifted, [lifted]);
    },
    wait: (ms) => void (timestamp += ms / 1000),
  });
  // The last click may come after its touch has been answered, and may lead out of the page.
  await page.evaluate('globalThis.quickFingers = false').catch(() => {});
  await session.detach();
}

/** Taps a point twice, 100 ms apart. `between` waits for whatever the first tap brings up. */
export const doubleTap = (
  page: Page,
  point: Point,
  between: () => Promise<unknown> = async () => {},
  device?: 'touch' | 'mouse',
) =>
  gesture(
    page,
    async ({ down, up, wait }) => {
      await down(0, point);
      await up(0);
      await between();
      wait(100);
      await down(0, point);
      await up(0);
    },
    device,
  );

/** Presses the second point before the first is let go. `lifts` is the order of letting go. */
export const twoThumbs = (page: Page, first: Point, second: Point, lifts = [0, 1]) =>
  gesture(page, async ({ down, up, wait }) => {
    await down(0, first);
    wait(30);
    await down(1, second);
    for (const finger of lifts) {
      wait(30);
      await up(finger);
    }
  });

export async function centreOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps the controls of a board one after another. Only the first tap waits for its control to stand
 * still and uncovered, which takes a few frames.
 */
export function inARow() {
  let force = false;
  return async (control: Locator) => {
    await control.tap({ force });
    force = true;
  };
}
