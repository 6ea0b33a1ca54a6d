import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups, compileHint, workerFileName } from './src/build/chunks.ts';
import { firstPaint } from './src/build/first-paint.ts';
import { manifestOf } from './src/build/manifest.ts';
import { messages } from './src/build/messages.ts';
import { serviceWorker, wordsPack } from './src/build/precache.ts';
import { sizes } from './src/build/sizes.ts';
import { staticWords } from './src/build/static-words.ts';

// Run, not imported: bundling this file would follow the catalogue into every game's views.
const { catalogue, routes } = (
  await runnerImport<typeof import('./src/build/app.ts')>('./src/build/app.ts')
).module;
const games = catalogue.map(({ id }) => id);

export default defineConfig({
  base: './',
  worker: { format: 'es', rolldownOptions: { output: { entryFileNames: workerFileName } } },
  build: {
    // The browsers in the README. Samsung Internet 22 is Chrome 111.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'],
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: chunkGroups(games) }, postBanner: compileHint(games) },
    },
  },
  plugins: [
    messages(),
    svelte(),
    staticWords(),
    firstPaint(routes, catalogue),
    wordsPack(),
    VitePWA({ manifest: manifestOf(catalogue), ...serviceWorker('dist') }),
    sizes(routes, catalogue),
  ],
});
