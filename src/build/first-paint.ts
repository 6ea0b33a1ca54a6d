import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { minifySync, runnerImport, type Plugin, type Rolldown } from 'vite';
import { SETTINGS_KEY } from '../storage/settings.ts';
import { boot } from './boot.ts';
import { withBuildId } from './precache.ts';
import { routeFiles } from './route-files.ts';

/**
 * The picture of Home takes no room, so that nothing moves up when the app removes it. It is hidden
 * until the empty template at its end has arrived, since a part is laid out unlike the whole.
 */
const DRAWN_STYLES =
  '#drawn{position:absolute;width:100%}[data-away] #drawn,#drawn:not(:has(>template)){display:none}';

const hashOf = (script: string) =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Any style may be inline, since each chunk brings its own. Of scripts, only these may. */
const policy = (scripts: string[]) =>
  [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

function withPolicy(html: string): string {
  // A browser hashes a script with plain line ends, whatever a checkout on Windows has made of them.
  const scripts = html.replaceAll('\r\n', '\n').match(/(?<=<script>).*?(?=<\/script>)/gs) ?? [];
  const rules = `<meta http-equiv="Content-Security-Policy" content="${policy(scripts)}">`;
  return html.replace(/<meta charset.*?>/, (charset) => charset + rules);
}

function inlineStyles(bundle: Rolldown.OutputBundle): string {
  const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
  if (sheet?.type !== 'asset') throw new Error('The styles are missing.');
  Reflect.deleteProperty(bundle, sheet.fileName);
  return String(sheet.source).replaceAll('url(./', 'url(./assets/');
}

async function drawHome(): Promise<string> {
  const { module } = await runnerImport<typeof import('./draw-home.ts')>(
    './src/build/draw-home.ts',
    { plugins: [svelte({ emitCss: false })] },
  );
  return module.default;
}

/**
 * Makes index.html enough to paint Home in the right theme and then to start the app, and locks it
 * to its own origin.
 */
export function firstPaint(games: readonly string[]): Plugin {
  return {
    name: 'fivestop:first-paint',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The page is missing.');
        const styles = inlineStyles(bundle) + DRAWN_STYLES;
        const values = [SETTINGS_KEY, routeFiles(bundle, games)].map((one) => JSON.stringify(one));
        const early = minifySync('boot.js', `(${boot})(${values})`).code;
        const home = await drawHome();

        const html = String(page.source)
          .replace(
            /<link rel="stylesheet".*?>/,
            () => `<script>${early}</script><style>${styles}</style>`,
          )
          .replace(
            '<div id="app">',
            (app) => `${app}<div id="drawn">${home}<template></template></div>`,
          );
        page.source = withBuildId(withPolicy(html));
      },
    },
  };
}
