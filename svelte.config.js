import { transform } from 'lightningcss';
import { readdirSync } from 'node:fs';

const components = readdirSync(new URL('src', import.meta.url), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((file) => file.endsWith('.svelte'))
  .map((file) => file.replaceAll('\\', '/'))
  .sort();

/** Home is drawn into the HTML, so its styles go there too, once. */
const IN_THE_PAGE = /(app\/home\/\w+|app\/App|ui\/Icon)\.svelte$/;

/** @type {import('@sveltejs/vite-plugin-svelte').SvelteConfig} */
export default {
  preprocess: {
    name: 'minify-styles',
    // Svelte leaves comments and much white space in styles that it injects.
    style({ content, filename = '' }) {
      const { code } = transform({
        filename,
        code: Buffer.from(content),
        minify: true,
        targets: { safari: (16 << 16) | (4 << 8), firefox: 121 << 16, chrome: 111 << 16 },
      });
      return { code: code.toString() };
    },
  },
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // A component's place in the list is as unique as a hash, and much shorter.
    cssHash({ filename, hash }) {
      const place = components.findIndex((file) => filename.replaceAll('\\', '/').endsWith(file));
      return `_${place < 0 ? hash(filename) : place.toString(36)}`;
    },
  },
  vitePlugin: {
    // Other styles travel inside their chunk: a screen costs one request, and never paints bare.
    dynamicCompileOptions: ({ filename }) => ({
      css: IN_THE_PAGE.test(filename) ? 'external' : 'injected',
    }),
  },
};
