// The train from the side. Each car faces right, with its front at x = 0 and its wheels on y = 0.
import type { Shape } from '../../../engine/contract/entry.ts';
import { box, fill, oval, times } from '../drawing.ts';

export interface Livery {
  body: string;
  roof: string;
  stripe: string;
}

export const CAR = { length: 64, height: 25 };
export const GLASS = '#26324b';
export const IRON = '#3a4054';

export const bogies = (): Shape =>
  fill(IRON, box(-60, -6, 54, 3), ...[-54, -47, -19, -12].map((x) => oval(x, -2.8, 2.8)));

const windows = (count: number) =>
  times(count, (at) => `M${10.6 * at - 57} -19h5q1.5 0 1.5 1.5v5h-8v-5q0-1.5 1.5-1.5z`);

export const engine = ({ body, roof, stripe }: Livery): Shape[] => [
  bogies(),
  fill(body, 'M-60-25h27C-19-25-7-18-.5-9 1-6.5 0-4.5-3-4.5h-60V-22q0-3 3-3z'),
  fill(roof, 'M-60-25h27q8 0 14.5 3.2H-63q0-3.2 3-3.2z'),
  fill(stripe, 'M-63-10.5H-1.7L-.2-8.4-.1-6.8H-63z'),
  fill(GLASS, windows(3), 'M-25-19h10q5 2.7 9 6.5h-19z'),
];

export const coach = ({ body, roof, stripe }: Livery): Shape[] => [
  bogies(),
  fill(IRON, box(-3, -20, 5, 13)),
  fill(body, 'M-60-25h56q3 0 3 3v17.5h-62V-22q0-3 3-3z'),
  fill(roof, 'M-60-25h56q3 0 3 3.2h-62q0-3.2 3-3.2z'),
  fill(stripe, box(-63, -10.5, 62, 3.7)),
  fill(GLASS, windows(5), box(-6.5, -19, 3, 6.5)),
];

/** A train's cars from the front, each with how far behind the front it is. */
export const carsOf = (livery: Livery, count: number): { behind: number; shapes: Shape[] }[] =>
  Array.from({ length: count }, (_, index) => ({
    behind: index * CAR.length,
    shapes: index ? coach(livery) : engine(livery),
  }));
