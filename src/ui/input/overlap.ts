/**
 * Browsers send no click for touches that overlap, as two quick thumbs do. This follows every
 * finger, and makes those clicks itself, in the order in which the fingers came down.
 */
import { controlsInReach, distance, type Point, type Reach } from './controls.ts';
import { click } from './click.ts';

/** A finger that moves further is scrolling or pinching. */
const SLOP_PX = 15;
/** A finger that stays longer is holding the phone: it taps nothing, and holds up no other. */
const RESTING_MS = 800;

interface Finger extends Point {
  downAt: number;
  upAt?: number;
  /** The controls that were in reach as it came down. Only a finger that overlaps has them. */
  reach?: Reach;
  timer: ReturnType<typeof setTimeout>;
}

/** The pointers that are on the screen, whatever they are doing. */
const touching = new Set<number>();
/** The fingers that may still turn out to be taps, oldest first. */
const fingers = new Map<number, Finger>();
let overlapping = false;
let alone = false;

/** Whether the latest touch was one of several, so that any click for it is made here. */
export const touchesOverlap = (): boolean => overlapping;

/** Whether the latest touch was a tap by one finger, and has lifted. */
export const tappedAlone = (): boolean => alone;

export function fingerDown(event: PointerEvent): void {
  const { pointerId, clientX, clientY, timeStamp } = event;
  if (event.isPrimary) {
    // No other finger is down, even if the page never heard one lift.
    touching.clear();
    dropAll();
  }
  overlapping = touching.size > 0;
  alone = false;
  if (event.pointerType !== 'touch') return;
  touching.add(pointerId);
  const timer = setTimeout(() => rest(pointerId), RESTING_MS);
  fingers.set(pointerId, { clientX, clientY, downAt: timeStamp, timer });
  if (!overlapping) return;
  const reach = controlsInReach();
  for (const finger of fingers.values()) finger.reach ??= reach;
}

export function fingerMoved(event: PointerEvent): void {
  const finger = fingers.get(event.pointerId);
  // In a pinch one finger may keep still, so one that moves spoils them all.
  if (finger && distance(finger, event) > SLOP_PX) dropAll();
}

export function fingerUp({ pointerId, timeStamp }: PointerEvent): void {
  touching.delete(pointerId);
  const finger = fingers.get(pointerId);
  if (!finger) return;
  alone = !finger.reach;
  if (alone) drop(pointerId);
  else finger.upAt = timeStamp;
  clickLifted();
}

/** The browser has taken the touch for a scroll or a zoom. */
export function fingerCancelled({ pointerId }: PointerEvent): void {
  touching.delete(pointerId);
  dropAll();
}

function drop(id: number) {
  clearTimeout(fingers.get(id)?.timer);
  fingers.delete(id);
}

function dropAll() {
  for (const id of fingers.keys()) drop(id);
}

function rest(id: number) {
  if (fingers.get(id)?.upAt === undefined) drop(id);
  clickLifted();
}

/** Clicks for the oldest finger if it has lifted, and then for those that waited behind it. */
function clickLifted() {
  const [oldest] = fingers;
  if (!oldest) return;
  const [id, { upAt, reach, ...finger }] = oldest;
  if (upAt === undefined || !reach) return;
  drop(id);
  click({ ...finger, upAt }, reach);
  // Svelte updates the page in a microtask, and the next click must find it up to date.
  queueMicrotask(clickLifted);
}
