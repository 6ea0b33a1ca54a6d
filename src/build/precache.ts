import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { WORDS_PACK } from '../platform/service-worker/scope.ts';
import { languages } from '../messages/languages.ts';

/** Adds the page's own hash to it. The page names its scripts by their hashes, so this covers them. */
export function withBuildId(page: string): string {
  const id = createHash('sha256').update(page).digest('hex').slice(0, 16);
  return page.replace('<title>', (title) => `<meta name="build" content="${id}">${title}`);
}

export const buildIdOf = (page: string): string =>
  /<meta name="build" content="(\w+)">/.exec(page)![1]!;

export const isWords = (url: string) =>
  Object.keys(languages).some((tag) => url.startsWith(`assets/${tag}-`));

/**
 * A page fetches its words a part at a time. The service worker needs every part of every language, and
 * a browser lets it fetch only three files at once, so it gets them as one file of texts by address.
 */
export const wordsPack = (): Plugin => ({
  name: 'fivestop:words-pack',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const texts = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && isWords(file.fileName) ? [[file.fileName, file.code]] : [],
      );
      const source = JSON.stringify(Object.fromEntries(texts));
      this.emitFile({ type: 'asset', fileName: WORDS_PACK, source });
    },
  },
});

/**
 * What the service worker knows a file by. An entry with a revision is fetched past the HTTP cache,
 * where a 404 could stay for a year, and one with an integrity is refused if its content differs.
 */
export function entryFor(url: string, content: Buffer) {
  if (url === 'index.html') return { url, revision: buildIdOf(String(content)) };
  const hash = createHash('sha256').update(content).digest();
  const integrity = `sha256-${hash.toString('base64')}`;
  return {
    url,
    revision: hash.toString('hex', 0, 4),
    integrity,
    ...(isWords(url) && { packed: true }),
  };
}

/** The options of vite-plugin-pwa that build the service worker for the site in `folder`. */
export const serviceWorker = (folder: string): Partial<VitePWAOptions> => ({
  strategies: 'injectManifest',
  srcDir: 'src/platform/service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: [
      'index.html',
      'manifest.webmanifest',
      'favicon.svg',
      WORDS_PACK,
      'assets/*',
      'icons/*',
    ],
    // Only installing needs these, and the system keeps its own copy.
    globIgnores: ['icons/*-512.png'],
    rollupFormat: 'iife',
    manifestTransforms: [
      (files) => ({
        manifest: files.map(({ url, size }) => ({
          size,
          ...entryFor(url, readFileSync(join(folder, url))),
        })),
      }),
    ],
  },
  integration: {
    // The plugin would list the web manifest and its icons a second time, without their hashes.
    beforeBuildServiceWorker(options) {
      options.injectManifest.additionalManifestEntries = [];
    },
  },
});
