export const levels = ['beginner', 'intermediate', 'expert', 'classic'] as const;

export type Level = (typeof levels)[number];

/** The most Generates that earn one, two and three stars. */
export type Marks = [number, number, number];

/** The tries at an Express puzzle. Each after the first costs a star. */
export const TRIES = 3;

/** Any clear earns a star. */
const ANY = 999;

/** `npm run bench -- numbers stars` shows how simulated players fare against these. */
export const MARKS: Record<Level | 'custom', Marks> = {
  beginner: [ANY, 3, 1],
  intermediate: [ANY, 4, 2],
  expert: [ANY, 5, 3],
  classic: [ANY, 5, 3],
  custom: [ANY, 5, 3],
};
