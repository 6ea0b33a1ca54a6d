// Ways to end a page or a browser that give the app no warning.
import type { BrowserContext, Page } from '@playwright/test';

/**
 * Returns a function that crashes the page's renderer, and gives a new tab at the same address.
 * The set-up is apart from the crash, so that the crash can follow a move closely.
 */
export async function prepareCrash(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async ({ reopen = true } = {}): Promise<Page> => {
    const url = page.url();
    const crashed = page.waitForEvent('crash');
    // A renderer that has crashed never answers.
    session.send('Page.crash').catch(() => {});
    await crashed;
    const next = await page.context().newPage();
    await page.close();
    if (reopen) await next.goto(url);
    return next;
  };
}

/**
 * Returns a function that sends SIGKILL to a browser from `launchProfile`, with all its processes.
 * It resolves once the profile can be launched again.
 */
export async function prepareKill(context: BrowserContext): Promise<() => Promise<void>> {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  return async () => {
    const closed = context.waitForEvent('close');
    // Playwright starts each browser as the leader of a process group of its own.
    process.kill(-id, 'SIGKILL');
    await closed;
    while (isRunning(id)) await new Promise((resolve) => setTimeout(resolve, 20));
  };
}

function isRunning(id: number) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}
