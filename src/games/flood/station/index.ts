export { withTwist } from './cells.ts';
export { teach } from './lessons.ts';
export { default as Marks } from './Marks.svelte';
export { default as Pointers } from './Pointers.svelte';
export { default as Sea } from './Sea.svelte';
