import { join } from 'node:path';
import { launchProfile } from './browser.ts';
import { test as base } from './test.ts';

/** Adds `profile`: a browser that keeps its data on disk, and can be launched again and again. */
export const test = base.extend({
  profile: async ({ errors }, use, { outputDir }) => {
    const folder = join(outputDir, 'profile');
    const launched = [];
    await use({
      folder,
      async launch() {
        const context = await launchProfile(folder);
        errors.watch(context);
        launched.push(context);
        return { context, page: await context.newPage() };
      },
    });
    for (const context of launched) await context.close();
  },
});
