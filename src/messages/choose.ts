/**
 * The player's language, as the page's attributes: the one chosen in Settings, else the first in the
 * browser's list that is on offer, else English. The build copies this function into pages as text,
 * so it may use nothing from outside itself.
 */
export function chooseLanguage(offered: string[], chosen: unknown): { lang: string; dir: string } {
  const wanted = [String(chosen), ...navigator.languages].map((tag) => tag.split('-')[0]!);
  const lang = wanted.find((tag) => offered.includes(tag)) || 'en';
  return { lang, dir: /^(ar|fa|he|ur)$/.test(lang) ? 'rtl' : 'ltr' };
}
