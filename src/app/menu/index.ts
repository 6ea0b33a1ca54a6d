// One chunk for a game's main menu.
export { default as Menu } from './Menu.svelte';
