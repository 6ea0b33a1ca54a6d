import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { budgets } from './src/build/budgets.ts';
import { firstPaint } from './src/build/first-paint.ts';
import { chunkGroups, compileHint, LATE_RUNTIMES } from './src/build/chunks.ts';
import { manifestOf } from './src/build/manifest.ts';
import { messages } from './src/build/messages.ts';
import { shortKeys } from './src/build/short-keys.ts';
import { staticWords } from './src/build/static-words.ts';
import { serviceWorker } from './src/build/precache.ts';

// Run, not imported: bundling this file would follow the catalogue into every game's views.
const { catalogue } = (
  await runnerImport<typeof import('./src/app/catalogue.ts')>('./src/app/catalogue.ts')
).module;
const games = catalogue.map(({ id }) => id);

export default defineConfig({
  base: './',
  worker: { format: 'es', plugins: () => [shortKeys()] },
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      treeshake: { moduleSideEffects: [{ test: LATE_RUNTIMES, sideEffects: false }] },
      output: { codeSplitting: { groups: chunkGroups(games) }, postBanner: compileHint(games) },
    },
  },
  plugins: [
    messages(),
    svelte(),
    shortKeys(),
    staticWords(),
    firstPaint(games),
    VitePWA({ manifest: manifestOf(catalogue), ...serviceWorker('dist') }),
    budgets(games),
  ],
});
