import { createSubscriber } from 'svelte/reactivity';
import { dateOf, type Moment } from '../engine/calendar.ts';

const MINUTE_MS = 60_000;

/** The wall clock. It dates things, and never times them. */
export function now(): Moment {
  const date = new Date();
  return { at: Math.max(0, date.getTime()), zone: -Math.round(date.getTimezoneOffset()) || 0 };
}

// One timer set for midnight would miss a sleep, a flight and a change of the clock. So it looks on
// each minute, and on coming back. A hidden page is left alone: WebKit freezes a page that it keeps
// for Back, and a read that began there would hold up every later write.
const watchDate = createSubscriber((update) => {
  let date = dateOf(now());
  let timer: ReturnType<typeof setTimeout>;
  function look() {
    clearTimeout(timer);
    if (document.hidden) return;
    timer = setTimeout(look, MINUTE_MS - (now().at % MINUTE_MS));
    if (dateOf(now()) === date) return;
    date = dateOf(now());
    update();
  }
  look();
  document.addEventListener('visibilitychange', look);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', look);
  };
});

/** The local date. Whatever shows it is drawn again when it changes. */
export function today(): string {
  watchDate();
  return dateOf(now());
}
