import type { Page } from '@playwright/test';

/**
 * Lists a page's requests for HTML, CSS and script, its workers' included. A request's `depth` is its
 * place in a chain: one more than that of the deepest which had answered before it went out.
 */
export function watchRequests(page: Page) {
  const requests = [];
  let answered = 0;
  page.on('request', (request) => {
    if (/(\/|\.(html|css|js))$/.test(new URL(request.url()).pathname))
      requests.push({ request, depth: answered + 1 });
  });
  page.on('response', (response) => {
    const { depth = 0 } = requests.find(({ request }) => request === response.request()) ?? {};
    answered = Math.max(answered, depth);
  });
  return requests;
}

/** The addresses of the scripts and workers that a page's HTML has asked for by itself. */
export async function namedByHtml(page: Page): Promise<string[]> {
  const named = await page.waitForFunction(() => {
    if (document.readyState === 'loading') return null;
    const tags = [...document.querySelectorAll('script[src], link[rel*=preload]')];
    return [...tags.map((tag) => tag.src ?? tag.href), ...globalThis.earlyWorkers.keys()];
  });
  return named.jsonValue();
}

/** The page's first worker, whose script may still be on its way. */
export const firstWorker = async (page: Page) => page.workers()[0] ?? page.waitForEvent('worker');

export const untilKanit = (page: Page) =>
  page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => family === 'Kanit' && status === 'loaded'),
  );

/** The sum of a page's layout shifts, up to the frame after the next. */
export const readShift = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
