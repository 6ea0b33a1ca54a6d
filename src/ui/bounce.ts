const BOUNCE_MS = 300;
const BOUNCE_PX = 20;

/**
 * Call with a tap on a dialog. If the dialog then closes, the second half of a double tap would land
 * on the board beneath and spend a move, so it is dropped.
 */
export function ignoreBounce(first: MouseEvent): void {
  const drop = (second: MouseEvent) => {
    const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (second.timeStamp - first.timeStamp > BOUNCE_MS || apart > BOUNCE_PX) return;
    if ((second.target as Element).closest('dialog')) return;
    second.preventDefault();
    second.stopPropagation();
  };
  // A click made by a key has no count, and no place.
  if (first.detail) addEventListener('click', drop, { capture: true, once: true });
}
