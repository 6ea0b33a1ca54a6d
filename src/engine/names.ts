import { phrase, type Label } from '../messages/phrase.ts';

const MAX_NAME = 24;

/** No honest name of 24 characters, emoji families included, needs more code units than this. */
const MAX_UNITS = 480;

/** What a reader sees as single characters. Firefox has had a segmenter only since version 125. */
export const charactersOf = (text: string): string[] =>
  'Segmenter' in Intl
    ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
    : [...text];

/** What is wrong with a trimmed name, or null when nothing is. */
export function nameProblem(name: string): Label | null {
  if (!/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(name)) return 'name.blank';
  if (name.length > MAX_UNITS || charactersOf(name).length > MAX_NAME) {
    return phrase('name.long', { most: MAX_NAME });
  }
  return null;
}

/**
 * The same for names that differ only by case. Going through upper case joins ß with ss and ı with
 * i, and the last step drops the dot that İ leaves behind.
 */
export const personOf = (name: string): string =>
  name.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();
