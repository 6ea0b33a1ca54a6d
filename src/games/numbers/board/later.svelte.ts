/** The parts of the board that its first screen does not wait for. */
import { loadMessages } from '../../../messages/load.ts';

let play = $state.raw<typeof import('./play.ts')>();
let station = $state.raw<typeof import('./station.ts')>();

export const later = {
  get play() {
    return play;
  },
  get station() {
    return station;
  },
};

/** The board does not wait for this: digits can be paired before it arrives. */
export async function loadPlay() {
  [play] = await Promise.all([import('./play.ts'), loadMessages('numbersPlay')]);
  return play;
}

export async function loadStation(): Promise<void> {
  [station] = await Promise.all([import('./station.ts'), loadMessages('numbersPlay')]);
}
