import { settings } from '../state/settings.svelte.ts';

/** The name that a dialog sends under. It is remembered, but a blank one leaves the known name be. */
export function senderName() {
  const knownBefore = settings.current.name;
  let name = $state(knownBefore);
  return {
    get name() {
      return name;
    },
    rename(to: string) {
      name = to;
      settings.change({ name: to || knownBefore });
    },
  };
}
