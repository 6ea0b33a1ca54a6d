import { phone } from './browser.ts';
import { expect, test as base } from './test.ts';

/** Adds `otherPhone()`, which opens a page in a profile that shares nothing with the first. */
export const test = base.extend({
  otherPhone: async ({ browser, site, errors }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ ...phone, baseURL: site.url, ...options });
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export async function visitUntilOffline(page, url = '') {
  await page.goto(url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
}
