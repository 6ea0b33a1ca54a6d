import { expect, test } from 'vitest';
import { importsOf } from '../../../src/build/imports.ts';
import { keysOfParts } from '../../../src/build/message-parts.ts';
import { scratchFolder } from '../scratch.ts';

/** Each circle of imports that can be reached from a file, as the files along it. */
function circlesFrom(file, trail = [], done = new Set()) {
  if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' → ')];
  if (done.has(file)) return [];
  done.add(file);
  return importsOf(file).flatMap((next) => circlesFrom(next.file, [...trail, file], done));
}

test('a circle is found, even where it runs through an import()', () => {
  const folder = scratchFolder({ 'a.ts': "import('./b.ts');", 'b.ts': "import './a.ts';" });
  expect(circlesFrom(`${folder}/a.ts`)).toHaveLength(1);
});

test('no import of the app runs in a circle', () => {
  expect(circlesFrom('src/main.ts')).toEqual([]);
});

test('a message is in the part of each download that can say it, or else in the core alone', () => {
  const folder = scratchFolder({
    'main.ts': `import type { A } from './a.ts';
      t('always');
      withWords('a', () => import('./a.ts'));
      withWords('b', () => import('./b.ts'));`,
    'a.ts': "import { x } from './both.ts';\nt('always'); import('./later.ts');",
    'b.ts': "import {\n  x,\n} from './both.ts';",
    'both.ts': "t('shared');",
    'later.ts': "t('late');",
  });
  const parts = keysOfParts(['always', 'shared', 'late', 'unsaid'], `${folder}/main.ts`);
  expect(Object.fromEntries(parts)).toEqual({
    core: ['always'],
    a: ['shared', 'late'],
    b: ['shared'],
  });
});
