/** By game: the station of the round that this page opened last, if that was a station. */
export const justPlayed = new Map<string, number | undefined>();
