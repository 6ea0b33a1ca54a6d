/** The lower-cased key of a press that may be a shortcut: no modifier, and not in a text field. */
export function plainKey(event: KeyboardEvent): string | null {
  const typing =
    event.target instanceof Element &&
    event.target.matches('textarea, input:not([type=radio], [type=checkbox])');
  if (typing || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return null;
  // Autofill sends key events that have no key.
  return (event.key as string | undefined)?.toLowerCase() ?? null;
}
