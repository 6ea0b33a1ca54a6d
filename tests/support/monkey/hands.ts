import type { Page } from '@playwright/test';
import type { Random } from '../../../src/engine/random.ts';
import { oneOf } from '../bots.ts';
import { doubleTap, gesture, twoThumbs } from '../taps.ts';
import type { Sight } from './sight.ts';

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 800],
];
const MOVING_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
/** None of these leaves a board. */
const PLAYING_KEYS = [...'0123456789abdefghijklnoqrstuvwxyz', 'Backspace', ...MOVING_KEYS];
const OTHER_KEYS = [...'pcm', 'Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape', 'Home', 'End'];

/** All that the monkey can do to a page. Each action gives a few words on what it did. */
export function createHands(random: Random) {
  let lastPiece = 0;
  let lastNumber = '';

  const within = (start, size) => start + (size * random(20, 80)) / 100;
  const pointIn = ({ x, y, width, height }) => ({ x: within(x, width), y: within(y, height) });

  async function tap(page: Page, target) {
    const screen = page.viewportSize();
    const { name } = target;
    const point = pointIn(target);
    if (point.y < 0 || point.y >= screen.height) {
      await page.mouse.move(screen.width / 2, screen.height / 2);
      await page.mouse.wheel(0, point.y - screen.height / 2);
      return `scroll to ${name}`;
    }
    if (random(0, 1)) await page.touchscreen.tap(point.x, point.y);
    else await page.mouse.click(point.x, point.y);
    return `tap ${name}`;
  }

  async function press(page: Page, key: string) {
    await page.keyboard.press(key);
    return `press ${key}`;
  }

  async function goBack(page: Page) {
    // Where Back leads out of the app, the page can be gone before it has answered.
    await page.evaluate(() => history.back()).catch(() => {});
    return 'go back';
  }

  /** Neighbours, and a number that was shown, get it further into a game than chance would. */
  function play(page: Page, { board, pieces, tools }: Sight) {
    lastNumber = board.stats.number || lastNumber;
    const left = /^Type the (\d+)|^(\d+) digits? to go/.exec(board.status)?.findLast(Boolean);
    if (left && lastNumber.at(-left) && random(0, 9)) return press(page, lastNumber.at(-left));

    const roll = random(0, 9);
    if (roll < 6 && pieces.length) {
      lastPiece = (lastPiece + (random(0, 1) || random(0, pieces.length))) % pieces.length;
      return tap(page, pieces[lastPiece]);
    }
    if (tools.length && (roll < 6 || (roll === 6 && !random(0, 2)))) {
      return tap(page, random(0, 2) ? oneOf(random, tools) : tools.at(-1));
    }
    return press(page, oneOf(random, PLAYING_KEYS));
  }

  async function meddle(page: Page, { controls }: Sight) {
    const roll = random(0, 19);
    const onward = controls.filter(({ name }) => /^(Start|Continue|Cancel|Play|Next)/.test(name));
    if (roll < 4 && onward.length) return tap(page, oneOf(random, onward));
    if (roll < 12) return tap(page, oneOf(random, controls));
    if (roll < 13) return tap(page, { name: 'anywhere', x: 0, y: 0, ...page.viewportSize() });
    if (roll < 14) return press(page, oneOf(random, PLAYING_KEYS));
    if (roll < 18) return press(page, oneOf(random, OTHER_KEYS));
    if (roll < 19) return goBack(page);
    const [width, height] = oneOf(random, SCREENS);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: random(0, 1) ? 'reduce' : 'no-preference' });
    return `resize to ${width}×${height}`;
  }

  /** A double tap, two thumbs or a pinch. On a board they are mostly aimed at its pieces. */
  async function fumble(page: Page, { pieces, tools, controls }: Sight) {
    const { height } = page.viewportSize();
    const aims = random(0, 3) && pieces.length + tools.length ? [...pieces, ...tools] : controls;
    const inView = aims.filter((aim) => aim.y >= 0 && aim.y + aim.height <= height);
    if (!inView.length) return press(page, 'Home');
    const [first, second] = [oneOf(random, inView), oneOf(random, inView)];
    const roll = random(0, 9);
    if (roll < 4) {
      await doubleTap(page, pointIn(first));
      return `double tap ${first.name}`;
    }
    if (roll < 9) {
      await twoThumbs(page, pointIn(first), pointIn(second), random(0, 1) ? [0, 1] : [1, 0]);
      return `two thumbs on ${first.name} and ${second.name}`;
    }
    // Inward, since a page that was zoomed in would no longer be where the monkey sees it.
    const [still, from] = [pointIn(first), pointIn(second)];
    await gesture(page, async ({ down, move, up }) => {
      await down(0, still);
      await down(1, from);
      await move(1, { x: (still.x + from.x) / 2, y: (still.y + from.y) / 2 });
      await up(1);
      await up(0);
    });
    return `pinch ${first.name} and ${second.name}`;
  }

  return { tap, play, meddle, fumble };
}
