import { square } from '../../model/chart.ts';
import type { Zone } from './zone.ts';

/** From three colours on a tiny board to six. */
export const firstSteps: Zone = {
  careless: [0, 2.6],
  careful: [0, 1],
  stations: [
    { colours: 3, best: [3, 3], spare: 3, lesson: 'start', gentle: true, chart: square(3) },
    { colours: 3, best: [4, 4], spare: 2, lesson: 'par', gentle: true, chart: square(4) },
    { colours: 4, best: [5, 5], spare: 2, lesson: 'stars', gentle: true, chart: square(4) },
    { colours: 4, best: [6, 7], spare: 3, lesson: 'wipe', chart: square(5) },
    { colours: 4, best: [6, 7], spare: 3, chart: square(5) },
    { colours: 5, best: [7, 8], spare: 3, lesson: 'greed', chart: square(5) },
    { colours: 5, best: [8, 9], spare: 3, chart: square(6) },
    { colours: 6, best: [8, 9], spare: 3, chart: square(5) },
    { colours: 6, best: [9, 11], spare: 3, chart: square(6) },
    { colours: 6, best: [11, 12], spare: 3, chart: square(7) },
  ],
};
