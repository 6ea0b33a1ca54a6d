// What only the line and Wild swarm need on their boards.
export { default as painter } from '../view/wild/worker.ts?worker&url';
export { default as Scenery } from './Scenery.svelte';
export { default as Swatter } from './Swatter.svelte';
export { debutLesson, pupilOf } from './teaching.ts';
export { default as Tracker } from './Tracker.svelte';
export { sentences, twistsOf } from './twists.ts';
