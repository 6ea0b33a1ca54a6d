/** Whether the player asked for less motion. CSS animations already obey this. */
export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
