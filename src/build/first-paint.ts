import { svelte } from '@sveltejs/vite-plugin-svelte';
import { minifySync, runnerImport, type Plugin, type Rolldown } from 'vite';
import type { RouteTable } from '../app/shell/routes.ts';
import type { GameEntry } from '../engine/contract/entry.ts';
import { chooseLanguage } from '../messages/choose.ts';
import { SETTINGS_KEY } from '../storage/settings.ts';
import { boot } from './boot.ts';
import { withPolicy } from './policy.ts';
import { withBuildId } from './precache.ts';
import { filesOfPath, routeFiles } from './route-files.ts';

/**
 * The picture of Home takes no room, so that nothing moves up when the app removes it. It is hidden
 * until the empty template at its end has arrived, since a part is laid out unlike the whole.
 */
const DRAWN_STYLES =
  '#drawn{position:absolute;width:100%}[data-away] #drawn,#drawn:not(:has(>template)){display:none}';

function inlineStyles(bundle: Rolldown.OutputBundle): string {
  const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
  if (sheet?.type !== 'asset') throw new Error('The styles are missing.');
  Reflect.deleteProperty(bundle, sheet.fileName);
  return String(sheet.source).replaceAll('url(./', 'url(./assets/');
}

async function drawHome() {
  const { module } = await runnerImport<typeof import('./draw-home.ts')>(
    './src/build/draw-home.ts',
    { plugins: [svelte()] },
  );
  return { head: module.head, body: module.body.replace(/<!--.*?-->/g, '') };
}

/**
 * Makes index.html enough to paint Home in the right theme and then to start the app, and locks it
 * to its own origin.
 */
export function firstPaint(routes: RouteTable, games: readonly GameEntry[]): Plugin {
  return {
    name: 'fivestop:first-paint',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The page is missing.');
        const styles = inlineStyles(bundle) + DRAWN_STYLES;
        const values = [SETTINGS_KEY, routeFiles(bundle, routes, games)].map((one) =>
          JSON.stringify(one),
        );
        const early = minifySync(
          'boot.js',
          `(${boot})(${values}, ${chooseLanguage}, ${filesOfPath})`,
        ).code;
        const home = await drawHome();

        const html = String(page.source)
          // Vite leaves the page's own comments and indentation in.
          .replace(/^ *(\/\/.*\n)?/gm, '')
          .replace(
            /<link rel="stylesheet".*?>/,
            () => `<script>${early}</script><style>${styles}</style>${home.head}`,
          )
          .replace(
            '<div id="app">',
            (app) => `${app}<div id="drawn">${home.body}<template></template></div>`,
          );
        page.source = withBuildId(withPolicy(html));
      },
    },
  };
}
