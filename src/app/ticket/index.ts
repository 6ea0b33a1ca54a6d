// One chunk for everything about a finished round.
export { default as Finished } from './Finished.svelte';
export { default as NoResult } from './NoResult.svelte';
export { default as Ticket } from './Ticket.svelte';
export { readKept } from './kept.ts';
