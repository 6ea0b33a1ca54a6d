import type { Page } from '@playwright/test';

/** In the page: what a player sees, and where a finger could land. */
function see() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const words = (element) => element?.ariaLabel ?? element?.textContent.trim() ?? '';
  const dialog = all('dialog[open]').at(-1);
  const targets = (selector) =>
    all(selector, dialog).flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const inert = element.matches(':disabled, [aria-disabled=true]') || !width;
      return inert ? [] : { name: words(element), x, y, width, height };
    });
  const ended = location.hash.startsWith('#/result/');
  const staged = all('main [data-board]').length > 0;
  const dialogDue = dialog ? dialog.matches('.guarded') : ended && staged;

  return {
    route: location.hash,
    game: /^#\/(?:ride\/[^/]+\/)?(\w*)/.exec(location.hash)?.[1],
    heading: words(all('h1')[0]),
    dialog: dialog ? words(dialog.querySelector('h2')) : null,
    alerts: all('aside [role=alert]').map(words),
    busy:
      !all('main').length || all('[aria-busy=true], #drawn').length > 0 || goingBack() || dialogDue,
    controls: targets('button, a, label, input'),
    pieces: targets('[role=gridcell], main [role=img] canvas'),
    tools: targets('.controls button, [data-board] button'),
    ended,
    board: staged &&
      !ended &&
      !location.hash.startsWith('#/watch/') && {
        cells: Object.fromEntries(
          all('main [role=gridcell]').map((cell) => words(cell).split(': ')),
        ),
        stats: Object.fromEntries(
          all('main [data-stat]').map((stat) => [stat.dataset.stat, stat.textContent.trim()]),
        ),
        status: words(all('main [role=status]')[0]),
        frozen: !all('main [role=gridcell]:not([aria-disabled=true])').length,
      },
  };
}

export type Sight = ReturnType<typeof see>;

/** In each page, before the app. */
export function preparePage() {
  // tsx wraps named functions in calls to `__name`, which a page lacks.
  globalThis.__name = (named) => named;
  // The browser's own install dialog would take all input, and is out of the monkey's reach.
  addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation());

  // Keeps track of a Back that the browser has yet to carry out.
  const back = history.back.bind(history);
  let askedAt = -Infinity;
  addEventListener('popstate', () => (askedAt = -Infinity));
  history.back = function () {
    askedAt = performance.now();
    back();
  };
  // At the very start of the history, no event ever comes.
  globalThis.goingBack = function () {
    return performance.now() - askedAt < 5000;
  };
}

/** As text, because Playwright is slow to carry many small objects. */
export const look = async (page: Page): Promise<Sight> =>
  JSON.parse(await page.evaluate(`JSON.stringify((${see})())`));

/** A canvas game takes in a tap at its next frame. */
export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
