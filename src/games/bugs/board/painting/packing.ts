// Bugs as plain numbers. Copying them to the worker as objects would be most of a frame's cost.
import { bugKinds } from '../../model/creatures.ts';
import { foodKinds } from '../../model/table.ts';
import { looks, type Walker } from './scene.ts';

const FIELDS = 10;

export function packBugs(bugs: readonly Walker[]): Float64Array {
  const numbers = new Float64Array(bugs.length * FIELDS);
  let at = 0;
  for (const { x, y, angle, strides, light, health, kind, look, load, letter } of bugs) {
    numbers[at++] = x;
    numbers[at++] = y;
    numbers[at++] = angle;
    numbers[at++] = strides;
    numbers[at++] = light;
    numbers[at++] = health;
    numbers[at++] = bugKinds.indexOf(kind);
    numbers[at++] = looks.indexOf(look);
    numbers[at++] = load ? foodKinds.indexOf(load) : -1;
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
    light: next(),
    health: next(),
    kind: bugKinds[next()]!,
    look: looks[next()]!,
    load: foodKinds[next()],
    letter: letterOf(next()),
  }));
}
