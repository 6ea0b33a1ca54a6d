// One chunk for the screens that list results.
export { default as Stamps } from '../stamps/Stamps.svelte';
export { default as History } from './History.svelte';
export { default as Progress } from './Progress.svelte';
export { default as Scores } from './Scores.svelte';
