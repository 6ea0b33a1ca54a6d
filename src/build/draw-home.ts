// Run at build time, with Svelte compiling for the server.
import { render } from 'svelte/server';
import HomeView from '../app/home/HomeView.svelte';

const { head, body } = render(HomeView);

export default { head, body: body.replace(/<!--.*?-->/g, '') };
