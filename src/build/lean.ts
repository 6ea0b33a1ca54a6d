import type { Plugin } from 'vite';

/** Vite's own helper also handles style sheets, nonces and old browsers, at five times the size. */
const PRELOAD_HELPER = `
export function __vitePreload(load, files = [], importer) {
  for (const file of files) {
    const link = document.createElement('link');
    link.rel = 'modulepreload';
    link.href = new URL(file, importer);
    document.head.append(link);
  }
  return load();
}`;

/**
 * The app mounts without hydrating, and awaits nothing in its markup. Svelte decides both at run time,
 * so a bundler cannot drop the other branches. Here the two decisions become constants, by file.
 */
const SETTLED: Record<string, [string, string][]> = {
  'dom/hydration.js': [
    ['let hydrating = false', 'const hydrating = false'],
    ['hydrating = value;', ''],
  ],
  'reactivity/async.js': [['async.length === 0 && pending.length === 0', 'true']],
};

/** What the compiler emits only for hydration and for Svelte 4's slots. */
const IDLE_OUTPUT = /\$\.(reset|next)\(\w*\);|\$\$slots: \{[^{}]*\}/g;

/** Leaves out library code that the app never runs, but that a bundler cannot prove to be dead. */
export function lean(): Plugin[] {
  return [
    {
      name: 'fivestop:lean-libraries',
      apply: 'build',
      enforce: 'pre',
      load: (id) => (id === '\0vite/preload-helper.js' ? PRELOAD_HELPER : null),
      transform(source, id) {
        const changes = SETTLED[id.split('/svelte/src/internal/client/')[1] ?? ''];
        if (!changes) return null;
        let code = source;
        for (const [before, after] of changes) {
          if (!code.includes(before))
            this.error(`Svelte has changed: "${before}" is not in ${id}.`);
          code = code.replace(before, after);
        }
        return { code, map: null };
      },
    },
    {
      name: 'fivestop:lean-components',
      apply: 'build',
      enforce: 'post',
      transform: (source, id) =>
        id.endsWith('.svelte') ? { code: source.replace(IDLE_OUTPUT, ''), map: null } : null,
    },
  ];
}
