/** What a board needs only once it is played on. `later.svelte.ts` fetches it. */
export { animate } from '../view/motion.ts';
export { default as Finale } from './Finale.svelte';
export { default as Path } from './Path.svelte';
export { default as Stuck } from './Stuck.svelte';
export { default as Trail } from './Trail.svelte';
