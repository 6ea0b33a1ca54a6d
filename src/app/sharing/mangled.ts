// Opens a link that was damaged on its way here, if Open a challenge could have read it.
import { router } from '../shell/router.svelte.ts';

/**
 * What chat apps do to a link. Any other oddity is left for the game to name, since cutting the link
 * there could play a different deal.
 */
const SIGNS = [
  /^\?[^#]*%(25)*23[^#]*$/, // A tracker's query has swallowed the encoded `#`.
  /#%(25)*2F/i, // All that follows the `#` is encoded.
  /&amp;|%E2%80%8B|%E2%81%A0|%EF%BB%BF|%C2%AD/i, // HTML escapes, and invisible break points.
  /([.,;:!?)\]'*]|%22|%3E|%E2%80%..|%E3%80%..)$/i, // The sentence's punctuation has come along.
];

/** Browsers encode every character outside ASCII, which a paste would have held as it is. */
const asPasted = (address: string) => address.replace(/(%[89a-f][\da-f])+/gi, decodeURIComponent);

export async function mendAddress(): Promise<void> {
  const address = () => location.search + location.hash;
  const mangled = address();
  if (!SIGNS.some((sign) => sign.test(mangled))) return;
  try {
    const { findLink } = await import('./paste.ts');
    const path = findLink(asPasted(mangled));
    if (address() === mangled) router.go(path, { replace: true });
  } catch {
    // There is no link in it, and the route's own screen says what is wrong.
  }
}
