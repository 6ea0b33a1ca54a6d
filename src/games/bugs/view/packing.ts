// Bugs as plain numbers. Copying them to the worker as objects would be most of a frame's cost.
import type { BugKind } from '../levels.ts';
import type { Walker } from './scene.ts';

const KINDS: readonly BugKind[] = ['ant', 'ladybug', 'bee'];
const FIELDS = 6;

export function packBugs(bugs: readonly Walker[]): Float64Array {
  const numbers = new Float64Array(bugs.length * FIELDS);
  let at = 0;
  for (const { x, y, angle, strides, kind, letter } of bugs) {
    numbers[at++] = x;
    numbers[at++] = y;
    numbers[at++] = angle;
    numbers[at++] = strides;
    numbers[at++] = KINDS.indexOf(kind);
    numbers[at++] = letter?.charCodeAt(0) ?? 0;
  }
  return numbers;
}

export function unpackBugs(numbers: ArrayLike<number>): Walker[] {
  let at = 0;
  const next = () => numbers[at++]!;
  const letterOf = (code: number) => (code ? String.fromCharCode(code) : undefined);
  return Array.from({ length: numbers.length / FIELDS }, () => ({
    x: next(),
    y: next(),
    angle: next(),
    strides: next(),
    kind: KINDS[next()]!,
    letter: letterOf(next()),
  }));
}
