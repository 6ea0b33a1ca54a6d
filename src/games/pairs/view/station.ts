// What a board needs only at a station, or against Master. See `extras.svelte.ts`.
export { adviceFor } from '../lesson.ts';
export { default as Badge } from './Badge.svelte';
export { default as GlimpseTools } from './GlimpseTools.svelte';
export { default as TilePointer } from './TilePointer.svelte';
