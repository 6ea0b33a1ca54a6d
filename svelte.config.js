import { vitePreprocess } from '@sveltejs/vite-plugin-svelte';

/** @type {import('@sveltejs/vite-plugin-svelte').SvelteConfig} */
export default {
  // Runs each component's styles through postcss.config.js.
  preprocess: vitePreprocess(),
  // Styles travel inside their chunk: a screen costs one request, and never paints bare.
  compilerOptions: { runes: true, discloseVersion: false, css: 'injected' },
  vitePlugin: { emitCss: false },
};
