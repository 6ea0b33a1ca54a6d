// What a board needs only for the travel deck. See `extras.svelte.ts`.
export { pictures } from '../art/travel.ts';
export { default as Art } from './Art.svelte';
