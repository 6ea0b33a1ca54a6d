/**
 * The player's language, as the page's attributes: the one chosen in Settings, else the first in the
 * browser's list that is on offer, else English. The build copies this function into pages as text,
 * so it may use nothing from outside itself.
 */
export function chooseLanguage(offered: string[], chosen: unknown): { lang: string; dir: string } {
  const languageOf = (tag: string) => tag.toLowerCase().split(/[^a-z]/)[0]!;
  const tags = [...navigator.languages];
  // Traditional Chinese, and Hindi in Latin letters, come last: ours are in the other script. So does
  // the bare `zh` that a browser adds after `zh-TW`.
  const otherScript = tags.filter((tag) => /^(zh.(hant|tw|hk|mo)|hi.latn)/i.test(tag));
  const fitting = tags.filter((tag) =>
    otherScript.every(
      (other) =>
        tag !== other && (tag !== languageOf(other) || tags.indexOf(tag) < tags.indexOf(other)),
    ),
  );
  const wanted = [String(chosen), ...fitting, ...otherScript].map(languageOf);
  const lang = wanted.find((tag) => offered.includes(tag)) || 'en';
  return { lang, dir: /^(ar|fa|he|ur)$/.test(lang) ? 'rtl' : 'ltr' };
}
