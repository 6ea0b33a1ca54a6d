import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { budgets } from './src/build/budgets.ts';
import { firstPaint } from './src/build/first-paint.ts';
import { chunkGroups, compileHint } from './src/build/chunks.ts';
import { lean } from './src/build/lean.ts';
import { manifestOf } from './src/build/manifest.ts';
import { squeeze } from './src/build/squeeze.ts';

// Run, not imported: bundling this file would follow the catalogue into every game's views.
const { catalogue } = (
  await runnerImport<typeof import('./src/app/catalogue.ts')>('./src/app/catalogue.ts')
).module;
const games = catalogue.map(({ id }) => id);

/** Alike for the page and its workers, so that the font which both use has one name. */
const hashCharacters = 'base36';

export default defineConfig({
  base: './',
  worker: {
    format: 'es',
    plugins: () => [squeeze()],
    rolldownOptions: { output: { hashCharacters } },
  },
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: {
        hashCharacters,
        entryFileNames: 'assets/[name]-[hash:6].js',
        chunkFileNames: 'assets/[name]-[hash:6].js',
        postBanner: compileHint,
        codeSplitting: { groups: chunkGroups(games) },
      },
    },
  },
  plugins: [
    lean(),
    svelte(),
    squeeze(),
    firstPaint(games),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: manifestOf(catalogue),
      injectManifest: {
        globPatterns: ['index.html', 'favicon.svg', 'assets/*', 'icons/*'],
        rollupFormat: 'iife',
      },
    }),
    budgets(games),
  ],
});
