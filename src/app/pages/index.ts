// One chunk for the small screens and dialogs that no first board needs.
export { default as RemoveRound } from '../home/RemoveRound.svelte';
export { default as OpenChallenge } from '../links/OpenChallenge.svelte';
export { default as About } from './About.svelte';
export { default as Controls } from './Controls.svelte';
export { default as InstallDialog } from './InstallDialog.svelte';
export { default as Missing } from './Missing.svelte';
export { default as Rules } from './Rules.svelte';
export { default as Settings } from './Settings.svelte';
