/** What a board needs once it is played on: words, searches, motion and dialogs. */
export { search, searchHint, searchPast } from '../view/ask.ts';
export { animate } from '../view/motion.ts';
export { spokenOf, statusOf, whyNot } from '../words.ts';
export { default as Finale } from './Finale.svelte';
export { default as Path } from './Path.svelte';
export { default as Question } from './Question.svelte';
export { default as Stuck } from './Stuck.svelte';
export { default as Trail } from './Trail.svelte';
