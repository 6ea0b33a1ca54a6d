/** A figure that is the same on both sides of its upright axis. */
export interface Figure {
  /**
   * Its right half, as polygons of `x,y` points with `|` between them. `x` runs from 0 at the axis
   * to 10, and `y` from 0 at the top to 20. A polygon inside another is a hole.
   */
  half: string;
  /** The least side of a board on which it can be made out. */
  least: number;
  /** The ways in which it may point. Upright if left out. */
  points?: 'sideways' | 'anywhere';
}

export const FIGURES = {
  // These have no bays or lakes, so their water is never in the way.
  disc: { least: 4, half: '0,0 4,0 8,2.5 10,6 10,14 8,17.5 4,20 0,20' },
  diamond: { least: 5, half: '0,-1.5 11.5,10 0,21.5' },
  cross: { least: 5, half: '0,0 4.4,0 4.4,5.6 10,5.6 10,14.4 4.4,14.4 4.4,20 0,20' },
  house: { least: 5, half: '0,-1 11.5,10.5 7.5,10.5 7.5,20 0,20' },
  arrow: { least: 5, half: '0,-1 12,12 4,12 4,20 0,20', points: 'anywhere' },
  shield: { least: 5, half: '0,0 10,0 10,11 6,17 0,21' },
  gem: { least: 5, half: '0,1 6,1 11.5,7.5 0,21' },
  drop: { least: 6, half: '0,-1.5 9,10 9,15.5 5,20 0,20' },
  mushroom: { least: 5, half: '0,0 4,0 8.5,3 10,7 10,11.5 3.8,11.5 3.8,20 0,20' },
  bell: { least: 6, half: '0,0 3,0 6.5,4 7,12 11,16 11,17.5 2,17.5 2,20 0,20' },
  balloon: { least: 7, half: '0,0 5,0 9,3.5 9,9.5 2.8,16 2.8,20 0,20' },
  shirt: { least: 6, half: '0,1 7,1 10,3 10,9 6,9 6,20 0,20' },
  pyramid: { least: 6, half: '0,1 2,1 12,19 0,19' },
  hexagon: { least: 5, half: '0,-0.5 10,5.5 10,14.5 0,20.5', points: 'anywhere' },
  bottle: { least: 7, half: '0,0 2.8,0 2.8,5 7.5,10 7.5,20 0,20' },
  top: { least: 7, half: '0,0 2,0 2,4 8,4 11,9.5 0,21' },
  // These have.
  frame: { least: 5, half: '0,0 10,0 10,20 0,20 | 0,7 3,7 3,13 0,13' },
  ring: { least: 6, half: '0,0 5,0 10,5 10,15 5,20 0,20 | 0,6 2,6 4,8 4,12 2,14 0,14' },
  horseshoe: { least: 5, half: '0,0 5,0 10,5 10,20 3,20 3,8 0,7', points: 'anywhere' },
  heart: { least: 5, half: '0,5.5 3,0.5 7.5,0.5 10.5,4.5 10.5,9.5 0,21' },
  hourglass: { least: 5, half: '0,0 10,0 10,3 2.6,10 10,17 10,20 0,20', points: 'anywhere' },
  gate: { least: 5, half: '0,7 3,7 3,0 10,0 10,20 3,20 3,13 0,13', points: 'anywhere' },
  cat: { least: 6, half: '0,5 3,5 7.5,0 10,0 10,16 6,20 0,20' },
  crown: { least: 7, half: '0,0 1.5,0 4,9 6.5,9 8,2 10,2 10,12 8,19 0,19' },
  goblet: { least: 7, half: '0,0 9,0 9,6 5,10.5 2,11.5 2,17 7,17 7,20 0,20' },
  fish: { least: 7, half: '0,-1 6,4 7.5,8.5 2.5,14.5 8,19 8,20 0,20', points: 'sideways' },
  moon: { least: 7, half: '0,0 5,0 10,5 10,15 6.5,20 5.5,12 3,9 0,9', points: 'sideways' },
  butterfly: { least: 7, half: '0,6 6,0 10,0 10,7 5.5,11 9,14 9,20 5,20 0,14.5' },
  rocket: { least: 8, half: '0,-1 5.5,5.5 5.5,12 9.5,15 9.5,20 6,20 4.5,17 0,17' },
  fir: { least: 9, half: '0,-1 7,7 3.5,7 9,12.5 5,12.5 12,17.5 2,17.5 2,20 0,20' },
  castle: { least: 8, half: '0,2 2,2 2,7 5.5,7 5.5,0 10,0 10,20 2.5,20 2.5,14 0,13' },
  padlock: { least: 8, half: '0,0 4,0 7,3 7,9 9.5,9 9.5,20 0,20 | 0,3.5 3,3.5 3,9 0,9' },
  window: {
    least: 8,
    half: '0,0 10,0 10,20 0,20 | 2,4 6,4 6,8 2,8 | 2,12 6,12 6,16 2,16',
  },
  skull: {
    least: 9,
    half: '0,0 6,0 10,4 10,13 6,15.5 6,20 0,20 | 1.8,6.5 6,6.5 6,11 1.8,11',
  },
  ghost: {
    least: 9,
    half: '0,0 5,0 10,5 10,20 6.5,20 6.5,17 3,17 3,20 0,20 | 1.8,6 5.6,6 5.6,10.5 1.8,10.5',
  },
  anchor: {
    least: 9,
    half: '0,0 2.8,0 2.8,3.5 6,3.5 6,7 2.8,7 2.8,15 6,15 6,10.5 10,10.5 10,16 5.5,20 0,20',
  },
  clover: {
    least: 9,
    half: '0,5 2,5 2,0 8,0 10,2 10,8 5,8 5,12 10,12 10,18 8,20 2,20 2,15 0,15',
  },
  star: { least: 9, half: '0,-2 4,6 11,6 11,8 6,13 8.5,20 5.5,20 0,16' },
} satisfies Record<string, Figure>;
