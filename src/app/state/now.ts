import { createSubscriber } from 'svelte/reactivity';
import { dateOf, openDate } from '../../engine/calendar.ts';
import { now } from '../../platform/clock.ts';

export { now };

const MINUTE_MS = 60_000;

const dates = () => `${openDate(now())} ${dateOf(now())}`;

// One timer set for midnight would miss a sleep, a flight and a change of the clock. So it looks on
// each minute, and on coming back. A hidden page is left alone: WebKit freezes a page that it keeps
// for Back, and a read that began there would hold up every later write.
const watchDate = createSubscriber((update) => {
  let seen = dates();
  let timer: ReturnType<typeof setTimeout>;
  function look() {
    clearTimeout(timer);
    if (document.hidden) return;
    timer = setTimeout(look, MINUTE_MS - (now().at % MINUTE_MS));
    if (dates() === seen) return;
    seen = dates();
    update();
  }
  look();
  document.addEventListener('visibilitychange', look);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', look);
  };
});

/** The local date. Whatever shows it is drawn again when it changes, and when yesterday closes. */
export function today(): string {
  watchDate();
  return dateOf(now());
}
