// Run at build time, with Svelte compiling for the server.
import { render } from 'svelte/server';
import HomeView from '../app/home/HomeView.svelte';

export default render(HomeView).body.replace(/<!--.*?-->/g, '');
