import { mount } from 'svelte';
import App from './app/App.svelte';
import { store } from './app/store.svelte.ts';
import { loadMessages } from './messages/load.ts';
import { startInput } from './ui/input/start.ts';
import './ui/theme.css';

// The database opens while the first screen's chunks load. Its first read reports any failure.
store.database.open().catch(() => {});

startInput();
void loadMessages('core').then(() => mount(App, { target: document.getElementById('app')! }));
