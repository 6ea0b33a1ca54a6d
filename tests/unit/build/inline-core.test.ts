import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { checkExports, inlineCore } from '../../../src/build/inline-core.ts';

const bundleOf = (core, other = '') => ({
  'assets/index-1.js': { type: 'chunk', isEntry: true, fileName: 'assets/index-1.js', code: core },
  'assets/home-2.js': { type: 'chunk', fileName: 'assets/home-2.js', code: other },
});

test('a chunk still gets what it imported from the core, which is no longer a file', () => {
  const bundle = bundleOf(
    'var a=1,$=2,c=3;export{a as $,$ as in,c};',
    'import{$ as x,in as y,c}from"./index-1.js";globalThis.seen=[x,y,c].join()',
  );
  const page = {};
  runInNewContext(`(() => {${inlineCore(bundle)}})()`, page);
  runInNewContext(bundle['assets/home-2.js'].code, page);
  expect(page.seen).toBe('1,2,3');
  expect(Object.keys(bundle)).toEqual(['assets/home-2.js']);
});

test('an import that cannot be rewritten fails the build', () => {
  const bundle = bundleOf('export{};', 'import*as core from"./index-1.js";');
  expect(() => inlineCore(bundle)).toThrow('still imports');
});

test('code that would end its own script tag fails the build', () => {
  expect(() => inlineCore(bundleOf('console.log("</script>")'))).toThrow('script tag');
});

test.each(['score = 1', 'score++', '[score] = [1]', 'score ??= 1'])(
  'an export that changes by %s fails the build, by name',
  (change) => {
    const code = `var score = 0; function play() { ${change}; } export { score as a, play };`;
    expect(() => checkExports(code)).toThrow('"score" changes');
  },
);

test('a variable may change if it is not exported, or only shares the name of an export', () => {
  const code =
    'var score = 0, turn; function play(score) { score = turn++; } export { score, play };';
  expect(() => checkExports(code)).not.toThrow();
});
