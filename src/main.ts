import { mount } from 'svelte';
import App from './app/App.svelte';
import { mendAddress } from './app/links/mangled.ts';
import { watchStorage } from './app/recovery.svelte.ts';
import { settings } from './app/settings.svelte.ts';
import { store } from './app/store.svelte.ts';
import { useLanguage } from './messages/load.ts';
import { startInput } from './ui/input/start.ts';
import './ui/theme.css';

// index.html removes this element in a browser that is too old, and has its own words for an app
// that did not load.
const target = document.getElementById('app');
document.documentElement.dataset.started = '';

if (target) {
  // The database opens while the first screen's chunks load. Its first read reports any failure.
  store.database.open().catch(() => {});

  startInput();
  addEventListener('hashchange', mendAddress);
  Promise.all([useLanguage(settings.current.language).then(watchStorage), mendAddress()]).then(
    () => mount(App, { target }),
    () => dispatchEvent(new Event('notloaded')),
  );
}
