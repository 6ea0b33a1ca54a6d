// Run at build time, with Svelte compiling for the server.
import { render } from 'svelte/server';
import HomeView from '../app/home/HomeView.svelte';
import { addMessages } from '../messages/t.ts';
import { compileCatalogue } from './message-files.ts';

addMessages(compileCatalogue('en'));

export default render(HomeView).body.replace(/<!--.*?-->/g, '');
