// One download for the screens and dialogs around a board.
export { default as OpenChallenge } from '../sharing/OpenChallenge.svelte';
export { default as Share } from '../sharing/Share.svelte';
export { default as ShareDuel } from '../sharing/ShareDuel.svelte';
export { default as Missing } from '../shell/Missing.svelte';
export { default as Express } from './express/Express.svelte';
export { default as Controls } from './help/Controls.svelte';
export { default as Rules } from './help/Rules.svelte';
export { default as RemoveRound } from './home/RemoveRound.svelte';
export { default as LineMap } from './line/LineMap.svelte';
export { default as Menu } from './menu/Menu.svelte';
export { default as FirstRide } from './ride/FirstRide.svelte';
export { default as Ride } from './ride/Ride.svelte';
export { default as InstallDialog } from './settings/InstallDialog.svelte';
export { default as Finished } from './ticket/Finished.svelte';
export { readKept } from './ticket/kept.ts';
export { default as NoResult } from './ticket/NoResult.svelte';
export { default as Ticket } from './ticket/Ticket.svelte';
export { default as Watch } from './watch/Watch.svelte';
