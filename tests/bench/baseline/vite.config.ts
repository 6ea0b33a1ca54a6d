// The baseline: an app of one button, with Fivestop's own service worker.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { VitePWA } from 'vite-plugin-pwa';
import { serviceWorker, withBuildId } from '../../../src/build/precache.ts';

const outDir = process.env.BASELINE_OUT;
const worker = serviceWorker(outDir);

export default {
  base: './',
  build: { outDir },
  plugins: [
    svelte({ configFile: false }),
    { name: 'build-id', transformIndexHtml: withBuildId },
    VitePWA({ ...worker, srcDir: `../../../${worker.srcDir}`, manifest: false }),
  ],
};
