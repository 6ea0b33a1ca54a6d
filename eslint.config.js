import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const layers = ['app', 'build', 'cli', 'engine', 'games', 'messages', 'platform', 'storage', 'ui'];
const games = readdirSync(new URL('src/games', import.meta.url));

/** Lets the files of one folder of `src` import from the named layers and from no other. */
function importsOf(folder, allowed, ...more) {
  const banned = layers.filter((layer) => !allowed.includes(layer) && layer !== folder);
  const message = `${folder} may import from: ${allowed.join(', ') || 'no other layer'}.`;
  const patterns = [{ regex: `^(\\.\\./)+(${banned.join('|')})/`, message }, ...more];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

// These differ between JavaScript engines, or between runs.
const unrepeatable = 'random sin cos tan asin acos atan atan2 exp log log2 log10 pow cbrt hypot';
const impure = 'window document navigator localStorage indexedDB performance crypto setTimeout';

const prose = {
  selector: 'Literal[value=/^[A-Z][a-z]+ [a-z]+/]:not(NewExpression[callee.name="Error"] > *)',
  message: 'Words come from the catalogue.',
};

export default defineConfig(
  { ignores: ['dist', 'bin', 'test-results', 'src/messages/keys.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      'no-undef': 'off', // The type checker knows the globals.
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-restricted-globals': ['error', 'alert', 'confirm', 'prompt'],
      // Typed arrays and checked indices need `!` under noUncheckedIndexedAccess.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Game state is plain data in $state.raw, never a reactive collection.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  importsOf('messages', []),
  importsOf('engine', ['messages']),
  importsOf('storage', ['engine', 'messages', 'platform']),
  importsOf('platform', ['messages']),
  importsOf('ui', ['engine', 'messages', 'platform']),
  importsOf('app', ['engine', 'messages', 'platform', 'storage', 'ui']),
  { files: ['src/app/shell/catalogue.ts'], rules: { 'no-restricted-imports': 'off' } },
  ...games.map((id) =>
    importsOf(`games/${id}`, ['engine', 'messages', 'platform', 'ui'], {
      regex: `^(\\.\\./)+(${games.join('|')})/`,
      message: 'No game imports another.',
    }),
  ),
  {
    // The tour's check for stray words meets every screen, but not every notice.
    files: ['src/app/**', 'src/ui/**', 'src/games/**'],
    rules: { 'no-restricted-syntax': ['error', prose] },
  },
  {
    // Everything in a game but its board is pure, and alike in every engine.
    files: ['src/engine/**', 'src/games/**/*.ts'],
    // The calendar uses Date for arithmetic alone.
    ignores: ['src/games/*/board/**', 'src/engine/calendar.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', ...impure.split(' ')],
      'no-restricted-properties': [
        'error',
        ...unrepeatable.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        prose,
        { selector: '[operator=/^\\*\\*=?$/]', message: '** differs between engines.' },
      ],
    },
  },
);
