// First, so that a component's styles can override it.
import './ui/theme.css';
import { mount } from 'svelte';
import { mendAddress } from './app/sharing/mangled.ts';
import App from './app/shell/App.svelte';
import { setAsideDamagedSettings, settings } from './app/state/settings.svelte.ts';
import { recovered } from './app/state/store.svelte.ts';
import { useLanguage } from './messages/load.ts';
import { startInput } from './ui/input/start.ts';

/** Deals with what the last visit left behind, if anything. */
async function recover() {
  setAsideDamagedSettings().catch(() => {});
  await recovered;
}

// index.html removes this element in a browser that is too old, and has its own words for an app
// that did not load.
const target = document.getElementById('app');
document.documentElement.dataset.started = '';

if (target) {
  startInput();
  addEventListener('hashchange', mendAddress);
  Promise.all([useLanguage(settings.current.language).then(recover), mendAddress()]).then(
    () => mount(App, { target }),
    () => dispatchEvent(new Event('notloaded')),
  );
}
