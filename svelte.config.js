import { vitePreprocess } from '@sveltejs/vite-plugin-svelte';

/** Home is drawn into the HTML, so the styles of the components that draw it go there too. */
const IN_THE_PAGE = /(app\/App|HomeView|Today|GameCard|Icon|line\/Meter|Thumbnail)\.svelte$/;

/** @type {import('@sveltejs/vite-plugin-svelte').SvelteConfig} */
export default {
  // Runs each component's styles through postcss.config.js.
  preprocess: vitePreprocess(),
  compilerOptions: { runes: true, discloseVersion: false },
  vitePlugin: {
    // Other styles travel inside their chunk: a screen costs one request, and never paints bare.
    dynamicCompileOptions: ({ filename }) => ({
      css: IN_THE_PAGE.test(filename) ? 'external' : 'injected',
    }),
  },
};
