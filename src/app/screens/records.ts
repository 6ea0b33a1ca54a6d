// One download for the screens that are visited now and then: friends, results, settings and backups.
export { default as Friends } from './friends/Friends.svelte';
export { default as History } from './progress/History.svelte';
export { default as Liveries } from './progress/liveries/Liveries.svelte';
export { default as Album } from './progress/postcards/Album.svelte';
export { default as Progress } from './progress/Progress.svelte';
export { default as Scores } from './progress/Scores.svelte';
export { default as Stamps } from './progress/stamps/Stamps.svelte';
export { default as About } from './settings/About.svelte';
export { default as Settings } from './settings/Settings.svelte';
export { makeExport, sendExport } from '../backup/transfer.ts';
