import { RIDER_LENGTH } from '../../engine/rider.ts';

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join('-');

export const newRider = (): string =>
  [...crypto.getRandomValues(new Uint32Array(RIDER_LENGTH))]
    .map((word) => (word % 36).toString(36))
    .join('');
