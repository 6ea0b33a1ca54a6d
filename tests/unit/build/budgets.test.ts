import { randomBytes } from 'node:crypto';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { budgets } from '../../../src/build/budgets.ts';
import { languages } from '../../../src/messages/languages.ts';
import { scratchFolder } from '../scratch.ts';

/** A script that gzips to a little over this many kB. */
const script = (kB = 0) => `console.log('${randomBytes(kB * 1000).toString('base64')}');`;

/** Builds a stand-in with the app's file names, whose parts weigh as many kB as they are given. */
function buildWith({ home, game, worker, menu, words, icon = 0 }: Record<string, number>) {
  const screens = {
    'src/app/home/Home.svelte': script(home),
    'src/app/home/summary.ts': script(),
    'src/app/play/Play.svelte': script(),
    'src/games/noughts/screens.ts': script(menu),
    'src/app/menu/Menu.svelte': script(menu),
    'src/games/noughts/module.ts': `${script(game)} new Worker(new URL('./worker.ts', import.meta.url));`,
  };
  const parts = Object.keys(languages).flatMap((tag) =>
    ['core', 'home', 'pages', 'noughts'].map((part) => `virtual:messages/${tag}-${part}`),
  );
  const messages = {
    name: 'messages',
    resolveId: (id) => (parts.includes(id) ? id : null),
    // Only one language is heavy, and that one must count.
    load: (id) => (parts.includes(id) ? script(id.endsWith('hi-noughts') ? words : 0) : null),
  };
  const imports = [...Object.keys(screens).map((file) => `/${file}`), ...parts].map(
    (id) => `import('${id}');`,
  );
  const root = scratchFolder({
    ...screens,
    'src/games/noughts/worker.ts': script(worker),
    'index.html': `<script type="module">${imports.join('')}</script>`,
    'public/icon.png': randomBytes(icon * 1000),
    'public/sw.js': "['index.html', 'icon.png']",
  });
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [messages, budgets(['noughts'])],
  });
}

test('a build that is just within every budget passes', async () => {
  const weights = { home: 57, game: 41, worker: 41, menu: 130, icon: 595 };
  await expect(buildWith(weights)).resolves.toBeDefined();
});

test.each([
  ['Home', { home: 60 }],
  ['First board: noughts', { game: 43, worker: 42 }],
  ['First board: noughts', { game: 43, words: 42 }],
  ['Everything precached', { icon: 600 }],
])('a build fails when "%s" alone is over its budget', async (what, weights) => {
  await expect(buildWith(weights)).rejects.toThrow(
    new RegExp(`Over budget:\\n${what} +[\\d.]+ of \\d+ kB$`, 'm'),
  );
});
