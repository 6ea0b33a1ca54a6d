// The words of the pages that must speak without the app: the 404 page, and why the app cannot start.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { chooseLanguage } from '../messages/choose.ts';
import { languages } from '../messages/languages.ts';
import type { MessageKey } from '../messages/phrase.ts';
import { SETTINGS_KEY } from '../storage/settings.ts';
import { readCatalogue } from './message-files.ts';
import { hashOf } from './policy.ts';

/** By language: these messages in order. They take no values. */
function wordsOf(...keys: MessageKey[]): string {
  const catalogues = Object.keys(languages).map((tag) => [tag, readCatalogue(tag)] as const);
  const words = catalogues.map(([tag, catalogue]) => [tag, keys.map((key) => catalogue[key])]);
  return JSON.stringify(Object.fromEntries(words));
}

function notFoundPage(): string {
  const words = wordsOf('title.missing', 'static.notFound.text', 'static.notFound.back');
  const page = readFileSync('404.html', 'utf8')
    .replaceAll('\r\n', '\n')
    .replace('__WORDS__', () => words)
    .replace('__CHOOSE_LANGUAGE__', () => `(${chooseLanguage})`)
    .replace('__SETTINGS_KEY__', JSON.stringify(SETTINGS_KEY));
  const hashes = (tag: string) =>
    page
      .match(RegExp(`(?<=<${tag}[^>]*>).*?(?=</${tag}>)`, 'gs'))!
      .map(hashOf)
      .join(' ');
  return page.replace('__STYLES__', hashes('style')).replace('__SCRIPTS__', hashes('script'));
}

export function staticWords(): Plugin {
  return {
    name: 'fivestop:static-words',
    transformIndexHtml: (html) =>
      html
        .replace('__WORDS__', () => wordsOf('static.notLoaded', 'common.tryAgain'))
        .replace('__TOO_OLD__', () => readCatalogue('en')['static.tooOld']!),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'too-old.json', source: wordsOf('static.tooOld') });
      this.emitFile({ type: 'asset', fileName: '404.html', source: notFoundPage() });
    },
  };
}
