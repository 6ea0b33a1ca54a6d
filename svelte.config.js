/** @type {import('@sveltejs/vite-plugin-svelte').SvelteConfig} */
export default {
  compilerOptions: {
    runes: true,
    // Styles travel inside each chunk, so a screen costs one request and never paints unstyled.
    css: 'injected',
    discloseVersion: false,
  },
};
