// Run at build time, with Svelte compiling for the server.
import { render } from 'svelte/server';
import HomeView from '../app/screens/home/HomeView.svelte';
import { addMessages } from '../messages/t.ts';
import { compileCatalogue } from './message-files.ts';

addMessages(compileCatalogue('en'));

/** `head` holds the styles of its components, which the app then finds in place. */
export const { head, body } = render(HomeView);
