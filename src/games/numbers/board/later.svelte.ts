/** The parts of the board that come on demand, so that a first board is a small download. */
import { loadMessages } from '../../../messages/load.ts';

let effects = $state.raw<typeof import('./effects.ts')>();
let station = $state.raw<typeof import('./station.ts')>();

export const later = {
  get effects() {
    return effects;
  },
  get station() {
    return station;
  },
};

/** If it fails, the board plays on without motion, and the status line tells of a dead end. */
export function loadEffects(): void {
  Promise.all([import('./effects.ts'), loadMessages('numbersStuck')]).then(
    ([loaded]) => (effects = loaded),
    () => {},
  );
}

export async function loadStation(): Promise<void> {
  [station] = await Promise.all([import('./station.ts'), loadMessages('numbersLine')]);
}
