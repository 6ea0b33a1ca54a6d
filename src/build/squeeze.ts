import { minify, type CompressOptions } from 'terser';
import type { Plugin } from 'vite';

/**
 * Rolldown gives its one helper a chunk and a request of its own, unless the entry needs it too.
 * So the entry is made to need it, by a call that Terser then removes.
 */
const HELPER_DECOY = `import * as decoy from './engine/words.ts'; __decoy(decoy);`;

const compress: CompressOptions = {
  passes: 2,
  hoist_funs: true,
  keep_fargs: false,
  lhs_constants: false,
  pure_funcs: ['__decoy'],
  // Reading a property is how an effect subscribes to it.
  pure_getters: false,
};

/** Terser inlines and regroups more than Vite's minifier, which runs after it and names better. */
export function squeeze(): Plugin {
  return {
    name: 'fivestop:squeeze',
    apply: 'build',
    transform: {
      filter: { id: /\/src\/main\.ts$/ },
      handler: (source) => ({ code: source + HELPER_DECOY, map: null }),
    },
    async renderChunk(source) {
      const { code = '' } = await minify(source, { module: true, ecma: 2020, compress });
      return { code, map: null };
    },
  };
}
