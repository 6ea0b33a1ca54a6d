// Makes a second version of the built site without building again, which would take far longer.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withPolicy } from '../../src/build/policy.ts';
import { entryFor, withBuildId } from '../../src/build/precache.ts';
import { WORDS_PACK } from '../../src/platform/service-worker/scope.ts';
import { DIST } from './site.ts';

/** Writes a copy of the site to `folder`. Every script has a new name, and the main one ends in `code`. */
export function writeNextVersion(folder: string, code: string) {
  const scripts = readdirSync(join(DIST, 'assets')).filter((name) => name.endsWith('.js'));
  const anyScript = RegExp(scripts.join('|'), 'g');
  const renamed = (text: string) =>
    text.replace(anyScript, (name) => `${name.slice(0, -7)}NEXT.js`);
  const read = (file: string) => readFileSync(join(DIST, file), 'utf8');

  function changed(file: string) {
    const text = renamed(read(file));
    if (file.startsWith('assets/index-')) return `${text}\n${code}`;
    if (file !== 'index.html') return text;
    const unsigned = text.replace(
      /<meta (http-equiv="Content-Security-Policy"|name="build").*?>/g,
      '',
    );
    return withBuildId(withPolicy(unsigned));
  }

  cpSync(DIST, folder, { recursive: true });
  let worker = renamed(read('sw.js'));
  for (const file of ['index.html', WORDS_PACK, ...scripts.map((name) => `assets/${name}`)]) {
    const content = changed(file);
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), content);
    const [before, after] = [read(file), content].map((text) => entryFor(file, Buffer.from(text)));
    for (const key of ['revision', 'integrity'])
      if (before[key]) worker = worker.replace(before[key], after[key]);
  }
  writeFileSync(join(folder, 'sw.js'), worker);
}
