/** The creatures beyond the first three, and the swatter, in the order in which the line brings them. */
export const twistNames = {
  beetle: 'bugs.help.beetle.title',
  fly: 'bugs.help.fly.title',
  marcher: 'bugs.help.marcher.title',
  butterfly: 'bugs.help.butterfly.title',
  thief: 'bugs.help.thief.title',
  firefly: 'bugs.help.firefly.title',
  caterpillar: 'bugs.help.caterpillar.title',
  swatter: 'bugs.help.swatter.title',
  queen: 'bugs.help.queen.title',
} as const;

export type Twist = keyof typeof twistNames;

export const twists = Object.keys(twistNames) as Twist[];
