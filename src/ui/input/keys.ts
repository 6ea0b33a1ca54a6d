/**
 * The name of a key press that may be a shortcut, such as `p`, `7` or `backspace`. Null with a
 * modifier, or in a text field.
 *
 * A key that types a Latin letter or a digit goes by what it types. Any other key in the place of
 * one goes by that place on a US keyboard: Russian з is `p`, and French é is `2`.
 */
export function plainKey(event: KeyboardEvent): string | null {
  const typing =
    event.target instanceof Element &&
    event.target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
  if (typing || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return null;
  // Autofill sends key events that have no key.
  const key = (event.key as string | undefined)?.toLowerCase();
  if (!key) return null;
  if (/^[a-z\d]$/.test(key)) return key;
  // With Num Lock off, the number pad's keys are arrows and the like, which have longer names.
  const places = key.length === 1 ? /^(?:Key|Digit|Numpad)(.)$/ : /^(?:Key|Digit)(.)$/;
  return places.exec(event.code)?.[1]?.toLowerCase() ?? key;
}
