import type { Plugin } from 'vite';
import { UNUSED } from './unused.ts';

/** The page's inline script does the preloading, so Vite's helper has only to import. */
const PRELOAD_HELPER = 'export const __vitePreload = (load) => load();';

/** What the compiler emits only for hydration and for Svelte 4's slots. */
const IDLE_OUTPUT = /\$\.(reset|next)\(\w*\);|\$\$slots: \{[^{}]*\}/g;

/** A file of Svelte's runtime, with its tests for unused features turned into constants. */
export function settle(source: string, id: string): string {
  let code = source;
  for (const [file, changes] of UNUSED.flatMap(({ settled }) => Object.entries(settled))) {
    if (!id.endsWith(`/${file}`)) continue;
    for (const [test, answer] of changes) {
      if (!code.includes(test)) throw new Error(`Svelte has changed: "${test}" is not in ${id}.`);
      code = code.replaceAll(test, answer);
    }
  }
  return code;
}

/** A compiled file of the app, less its idle output. It may not use a feature that is left out. */
export function trim(compiled: string, id: string): string {
  const used = UNUSED.find(({ sign }) => sign.test(compiled));
  if (used) throw new Error(`${id} uses ${used.feature}, which src/build/unused.ts leaves out.`);
  return compiled.replace(IDLE_OUTPUT, '');
}

/** Leaves out library code that the app never runs, but that a bundler cannot prove to be dead. */
export function lean(): Plugin[] {
  return [
    {
      name: 'fivestop:lean-libraries',
      apply: 'build',
      enforce: 'pre',
      load: (id) => (id === '\0vite/preload-helper.js' ? PRELOAD_HELPER : null),
      transform: {
        filter: { id: /\/node_modules\/svelte\/src\// },
        handler: (source, id) => ({ code: settle(source, id), map: null }),
      },
    },
    {
      name: 'fivestop:lean-components',
      apply: 'build',
      enforce: 'post',
      transform: {
        filter: { id: { include: /\.(svelte|ts)$/, exclude: /\/node_modules\/svelte\// } },
        handler: (source, id) => ({ code: trim(source, id), map: null }),
      },
    },
  ];
}
