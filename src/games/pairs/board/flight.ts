import type { Attachment } from 'svelte/attachments';
import { prefersStill } from '../../../ui/motion.ts';

/** A match is cleared at once, but lies still for this long first, so that it can be read. */
const HOLD_MS = 520;
const FLIGHT_MS = 380;

/** When a match reaches its pile. Without motion, it stays on the board until then. */
export const LANDING_MS = HOLD_MS + FLIGHT_MS;

function fly(tile: HTMLElement, pile: Element) {
  const [from, to] = [tile.getBoundingClientRect(), pile.getBoundingClientRect()];
  const right = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  tile.animate(
    { transform: ['none', `translate(${right}px, ${down}px) scale(${to.width / from.width})`] },
    { duration: FLIGHT_MS, easing: 'cubic-bezier(0.5, -0.15, 0.4, 1)', fill: 'forwards' },
  );
}

/** Sends a matched tile to a pile. Nothing is measured until it leaves, so a tap pays no layout. */
export function flightTo(pile: Element | undefined, landed: () => void): Attachment<HTMLElement> {
  return (tile) => {
    const timers = [setTimeout(landed, LANDING_MS)];
    if (pile && !prefersStill()) timers.push(setTimeout(fly, HOLD_MS, tile, pile));
    return () => timers.forEach(clearTimeout);
  };
}
