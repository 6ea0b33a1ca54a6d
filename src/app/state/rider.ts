// Who this install is to its friends.
import { newRider } from '../round/seed.ts';
import { settings } from './settings.svelte.ts';

/** The id to put in a link. Where the database cannot be read, this page has one of its own. */
export const ownRider = (): string => settings.current.rider || (unstored ??= newRider());
let unstored: string | undefined;

/** Whether a link is the player's own, from this install or from one whose backup it has imported. */
export const isOwnRider = (rider: string | undefined): boolean =>
  rider !== undefined && (rider === ownRider() || settings.current.otherRiders.includes(rider));
