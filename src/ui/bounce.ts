const BOUNCE_MS = 300;
const BOUNCE_PX = 20;

/**
 * Call from the click handler of something that may give way to a board. If it does, the second half
 * of a double tap would land on that board and spend a move, so it is dropped.
 */
export function ignoreBounce(first: MouseEvent): void {
  const tapped = first.currentTarget as Element;
  const drop = (second: MouseEvent) => {
    const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (second.timeStamp - first.timeStamp > BOUNCE_MS || apart > BOUNCE_PX) return;
    if (tapped.isConnected || (second.target as Element).closest('dialog')) return;
    second.preventDefault();
    second.stopPropagation();
  };
  // A click made by a key has no count, and no place.
  if (first.detail) addEventListener('click', drop, { capture: true, once: true });
}
