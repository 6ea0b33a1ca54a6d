import { isOwnRider, ownRider } from '../state/rider.ts';
import { settings } from '../state/settings.svelte.ts';
import { store } from '../state/store.svelte.ts';
import type { AppState } from './origins/kind.ts';

/** This tab's store and settings, as an origin is handed them. */
export const app: AppState = { store, settings, rider: { own: ownRider, isOwn: isOwnRider } };
