import { vi } from 'vitest';

/** Stands in for a page in this language, in a browser that is set to it. */
export function useLocale(tag: string) {
  vi.stubGlobal('document', { documentElement: { lang: tag.split('-')[0] } });
  vi.stubGlobal('navigator', { language: tag, languages: [tag] });
}
