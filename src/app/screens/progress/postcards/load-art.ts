/** The art is a download of its own, so that no screen waits for it. */
export const loadArt = () => import('./art/draw.ts');
