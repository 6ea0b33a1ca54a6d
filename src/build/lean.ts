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

/** Leaves out library code that the app never runs, but that a bundler cannot prove to be dead. */
export function lean(): Plugin {
  return {
    name: 'fivestop:lean',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === '\0vite/preload-helper.js' ? PRELOAD_HELPER : null),
    // The app mounts and never hydrates. As a constant, the flag takes every such branch with it.
    transform: (code, id) =>
      id.endsWith('/svelte/src/internal/client/dom/hydration.js')
        ? code.replace('let hydrating = false', 'const hydrating = false').replace('hydrating = value;', '')
        : null,
  };
}
