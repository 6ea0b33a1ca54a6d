// One chunk for what comes before and after a board.
export { default as Menu } from './Menu.svelte';
