// What the compiled messages call.
import { number as formatted } from '@messageformat/runtime';

export { plural, select } from '@messageformat/runtime';

/**
 * A count. One below 1,000 is written alike in every language, so a board need not wait for the
 * first `Intl.NumberFormat`, which takes a phone several frames to make.
 */
export function number(locale: string, value: number, offset: number): string {
  const digits = String(value - offset);
  return /^\d{1,3}$/.test(digits) ? digits : formatted(locale, value, offset);
}
