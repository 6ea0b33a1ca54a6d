// One chunk for the way from a game's menu to its result.
export { default as Menu } from './Menu.svelte';
export { default as Play } from './Play.svelte';
