import { vitePreprocess } from '@sveltejs/vite-plugin-svelte';

/** The HTML holds the styles of the Home that is drawn in it, and of what is around every board. */
const IN_THE_PAGE = [
  /\/(HomeView|Today|GameCard|line\/Meter|Thumbnail)\.svelte$/,
  /\/app\/(App|Notices|Trouble|play\/\w+)\.svelte$/,
  /\/ui\/(Icon|Stars|Stage|Grid|Tool)\.svelte$/,
];

/** @type {import('@sveltejs/vite-plugin-svelte').SvelteConfig} */
export default {
  // Runs each component's styles through postcss.config.js.
  preprocess: vitePreprocess(),
  compilerOptions: { runes: true, discloseVersion: false },
  vitePlugin: {
    // Other styles travel inside their chunk: a screen costs one request, and never paints bare.
    dynamicCompileOptions: ({ filename }) => ({
      css: IN_THE_PAGE.some((files) => files.test(filename)) ? 'external' : 'injected',
    }),
  },
};
