// What a board needs only at a station. See `extras.svelte.ts`.
export { adviceFor } from '../lessons.ts';
export { default as GlimpseTools } from './GlimpseTools.svelte';
export { default as TilePointer } from './TilePointer.svelte';
