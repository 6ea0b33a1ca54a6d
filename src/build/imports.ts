// The source's imports, read from its text, so that they are known before anything is bundled.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';

export interface Import {
  file: string;
  /** For an `import()` inside `withWords`: the part of the catalogue that comes with it. */
  part?: string;
}

const STATIC = /^\s*(?:import|export) (?!type )(?:[^;']*? from )?'(\.[^'?]+)/gm;
const DYNAMIC = /(?:withWords\(\s*'(\w+)',\s*\(\) =>\s*)?(?<!typeof )import\('(\.[^']+)'\)/g;

/** The project's files that a file imports: outright, by `import()` or as a worker. Types are left out. */
export function importsOf(file: string): Import[] {
  const source = readFileSync(file, 'utf8');
  const resolve = (path: string) => join(dirname(file), path);
  return [
    ...[...source.matchAll(STATIC)].map(([, path]) => ({ file: resolve(path!) })),
    ...[...source.matchAll(DYNAMIC)].map(([, part, path]) => ({ file: resolve(path!), part })),
  ];
}
