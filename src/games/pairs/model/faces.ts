/** A face is stored as `4 × colour + digit − 1`, so the order is fixed. */
export const colours = [
  'maroon',
  'red',
  'orange',
  'yellow',
  'green',
  'purple',
  'lime',
  'blue',
  'gray',
  'white',
] as const;

export type Colour = (typeof colours)[number];

export const DIGITS = 4;

export const FACES = colours.length * DIGITS;

export const colourOf = (face: number): Colour => colours[Math.floor(face / DIGITS)]!;

export const digitOf = (face: number): number => (face % DIGITS) + 1;
