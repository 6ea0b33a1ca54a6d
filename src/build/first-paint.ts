import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { minifySync, runnerImport, type Plugin } from 'vite';
import { SETTINGS_KEY } from '../storage/settings.ts';
import { boot } from './boot.ts';
import { routeFiles } from './chunks.ts';

/** Vite's marker, and what Lightning CSS adds for `light-dark()`, which the app does not use. */
const IDLE_STYLES = /\s*\/\*.*?\*\/|--lightningcss-\w+:[^;]*;/g;

/** Styles are the one thing allowed inline: each chunk brings its own. */
const policy = (scriptHash: string) =>
  [
    "default-src 'self'",
    `script-src 'self' 'sha256-${scriptHash}'`,
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** Makes index.html enough to paint Home in the right theme, and locks it to its own origin. */
export function firstPaint(games: readonly string[]): Plugin {
  return {
    name: 'fivestop:first-paint',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const page = bundle['index.html'];
      const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
      if (page?.type !== 'asset' || sheet?.type !== 'asset')
        throw new Error('The page or its styles are missing.');
      Reflect.deleteProperty(bundle, sheet.fileName);
      const styles = String(sheet.source)
        .replaceAll('url(./', 'url(./assets/')
        .replace(IDLE_STYLES, '');

      const files = { ...routeFiles(bundle, games), core: undefined };
      const call = `(${boot})(${JSON.stringify(SETTINGS_KEY)}, ${JSON.stringify(files)})`;
      const script = minifySync('boot.js', call).code;
      const hash = createHash('sha256').update(script).digest('base64');

      const { module } = await runnerImport<typeof import('./draw-home.ts')>(
        './src/build/draw-home.ts',
        {
          plugins: [svelte({ emitCss: false })],
        },
      );

      page.source = String(page.source)
        .replace(/\n\s*/g, ' ')
        .replace(/ ?\/?> ?/g, '>')
        .replace(
          /<meta charset.*?>/,
          (charset) =>
            `${charset}<meta http-equiv="Content-Security-Policy" content="${policy(hash)}">`,
        )
        .replace(
          /<link rel="stylesheet".*?>/,
          () =>
            `<script>${script}</script><style>${styles}[data-away] #drawn{display:none}</style>`,
        )
        .replace('<div id="app">', (app) => `${app}<div id="drawn">${module.default}</div>`);
    },
  };
}
