import { controlOf, type Reach } from './controls.ts';
import { admit, type Tap } from './double-taps.ts';

/** Makes a tap's click in place of the browser, if what is under it is in `reach`. */
export function click(tap: Tap, reach: Reach): void {
  const { clientX, clientY } = tap;
  // Looked up now, since the click before may have made it available, or put a dialog over it.
  const target = document.elementFromPoint(clientX, clientY);
  if (!target || !reach.has(controlOf(target)) || !admit(tap, target, reach)) return;
  const init = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  target.dispatchEvent(new MouseEvent('click', init));
}
