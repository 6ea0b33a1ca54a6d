/** By tag: each language's own name. Its catalogue is `<tag>.json` in this folder. */
export const languages: Record<string, string> = {
  en: 'English',
};
