import { mount } from 'svelte';
import App from './app/App.svelte';
import './ui/theme.css';

const target = document.getElementById('app')!;
// The build draws Home into the HTML for the first paint. The live app takes its place.
target.replaceChildren();
mount(App, { target });
