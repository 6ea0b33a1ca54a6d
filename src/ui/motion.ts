const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether the player asked for less motion. CSS animations already obey this. */
export const prefersStill = (): boolean => reduced.matches;
