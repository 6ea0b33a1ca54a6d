/**
 * The one input layer. Controls use plain `onclick`, and this sees to it that every tap that was
 * meant becomes a click, and that no other does. A click made by a key or a screen reader has no
 * press before it, and always passes.
 */
import { click } from './click.ts';
import { controlsInReach, isCostly, quickControlsAround } from './controls.ts';
import { admit, isStray, type Tap } from './double-taps.ts';
import {
  fingerCancelled,
  fingerDown,
  fingerMoved,
  fingerUp,
  tappedAlone,
  touchesOverlap,
} from './overlap.ts';
import { notePress } from './presses.ts';

/** A click that comes later than this after a press is not that press's. */
const CLICK_WITHIN_MS = 1000;
/** A press this soon after a scroll may be meant only to stop it. The browser knows which. */
const COASTING_MS = 150;

/** The latest press, until its click arrives. */
let tap: Tap | undefined;
let scrolledAt = -Infinity;

function onpointerdown(event: PointerEvent) {
  const { clientX, clientY, timeStamp } = event;
  tap = { clientX, clientY, downAt: timeStamp, upAt: timeStamp };
  fingerDown(event);
  notePress(event);
}

function onpointerup(event: PointerEvent) {
  if (tap) tap.upAt = event.timeStamp;
  fingerUp(event);
}

/**
 * A move is clicked as its finger lifts. Before a click of its own, the browser would look for
 * nearby targets, paint the press, send three mouse events and move the focus.
 */
function ontouchend(event: TouchEvent) {
  const pressed = tap;
  if (!pressed || !tappedAlone() || !event.cancelable) return;
  const reach = quickControlsAround(event.target as Element);
  if (!reach || pressed.downAt - scrolledAt < COASTING_MS) return;
  tap = undefined;
  event.preventDefault();
  click(pressed, reach);
}

/** A stray tap must not move the focus either, which in a field would bring up the keyboard. */
function onmousedown(event: MouseEvent) {
  if (tap && isStray(tap, event.target as Element)) event.preventDefault();
}

function onclick(event: MouseEvent) {
  const pressed = tap;
  if (!pressed || !event.isTrusted || !event.detail) return;
  tap = undefined;
  if (event.timeStamp - pressed.upAt > CLICK_WITHIN_MS) return;
  if (!touchesOverlap() && admit(pressed, event.target as Element, controlsInReach())) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held Enter clicks the focused button over and over. */
function onkeydown(event: KeyboardEvent) {
  const held = event.repeat && event.key === 'Enter';
  if (held && event.target instanceof Element && isCostly(event.target)) event.preventDefault();
}

/** Call once for the page. */
export function startInput(): void {
  const first = { capture: true };
  addEventListener('pointerdown', onpointerdown, first);
  addEventListener('pointermove', fingerMoved, first);
  addEventListener('pointerup', onpointerup, first);
  addEventListener('pointercancel', fingerCancelled, first);
  addEventListener('touchend', ontouchend, first);
  addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), first);
  addEventListener('mousedown', onmousedown, first);
  addEventListener('click', onclick, first);
  addEventListener('keydown', onkeydown, first);
}
