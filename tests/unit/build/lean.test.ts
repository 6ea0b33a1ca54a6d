import { compile } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { settle, trim } from '../../../src/build/lean.ts';
import { UNUSED } from '../../../src/build/unused.ts';

const compiled = (markup, imports = '') =>
  compile(`<script>${imports} let { a, b } = $props();</script>${markup}`, {
    experimental: { async: true },
  }).js.code;

const uses = {
  hydration: compiled('{hydrate(a, b)}', "import { mount, hydrate } from 'svelte';"),
  'await in markup': compiled('{#if await a}yes{/if}'),
  'fork()': compiled('{fork(a)}', "import { fork } from 'svelte';"),
  'transition:, in: and out:': compiled('<p in:a></p>'),
  'animate:': compiled('{#each b as item (item)}<p animate:a></p>{/each}'),
  'class:': compiled('<p class:on={a}></p>'),
  'style:': compiled('<p style:color={a}></p>'),
  '$state that is not raw': compiled('<input oninput={() => (c = a)} />{c}', 'let c = $state();'),
  'a prop that is bound or assigned': compiled('<input oninput={() => (a = b)} />{a}'),
  'spread attributes': compiled('<p {...a}></p>'),
};

test.each(UNUSED)('a component that uses $feature fails the build', ({ feature }) => {
  expect(() => trim(uses[feature], 'Some.svelte')).toThrow(`Some.svelte uses ${feature},`);
});

test('a component that uses none of them loses only its calls for hydration', () => {
  const code = compiled('<p class={[a, { b }]}><b>{a}</b><i>{b}</i></p>');
  expect(code).toContain('$.reset(p);');
  expect(trim(code, 'Some.svelte')).toBe(code.replace('$.reset(p);', ''));
});

test('a version of Svelte that words a test differently fails the build', () => {
  const id = '/node_modules/svelte/src/internal/client/dom/hydration.js';
  expect(() => settle('export var hydrating;', id)).toThrow('Svelte has changed');
});
