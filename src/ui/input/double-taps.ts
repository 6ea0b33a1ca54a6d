import { controlOf, distance, isCostly, type Point, type Reach } from './controls.ts';

/** A press this soon after a tap, on the same control or this near, is that tap made twice. */
const AGAIN_MS = 300;
const AGAIN_PX = 24;

/** One finger's or one mouse button's way down and up again. */
export interface Tap extends Point {
  downAt: number;
  upAt: number;
}

/** The last tap that counted, and the page as that tap found it. */
let first: { point: Point; control: Element; reach: Reach; upAt: number } | undefined;

/**
 * Whether a tap is the unwanted half of a double tap: it would do a costly thing again, or land on
 * something that the first half brought up. A repeated digit, or its neighbour, is wanted.
 */
export function isStray(tap: Tap, target: Element): boolean {
  if (!first || tap.downAt - first.upAt > AGAIN_MS) return false;
  const control = controlOf(target);
  if (control === first.control) return isCostly(control);
  if (distance(tap, first.point) > AGAIN_PX) return false;
  const underFirst = document.elementFromPoint(first.point.clientX, first.point.clientY);
  return !first.reach.has(control) || control.contains(underFirst);
}

/** Says whether a tap counts, and remembers it for the next. Call it before the page reacts. */
export function admit(tap: Tap, target: Element, reach: Reach): boolean {
  if (first && isStray(tap, target)) {
    // So a third tap is as stray as the second.
    first.upAt = tap.upAt;
    return false;
  }
  first = { point: tap, control: controlOf(target), reach, upAt: tap.upAt };
  return true;
}
