// `npm run stations -- recall`: writes `stations.json`. A station fixes its rules and its difficulty,
// and a try's seed picks the digits. A released station never changes.
import { writeStations } from '../../../engine/write-stations.ts';
import {
  any,
  distinct,
  keys,
  leaps,
  mirror,
  of,
  repeat,
  reversed,
  run,
  sorted,
  steps,
  time,
  year,
  type Spec,
} from './spec.ts';

const grouping: Spec[] = [
  { lesson: 'first', numbers: [any(3), any(3), any(3)] },
  { lesson: 'twos', numbers: [any(2, 2), any(2, 2), any(2, 2)] },
  { lesson: 'threes', numbers: [any(3, 1), any(3, 2), any(3, 2)] },
  { lesson: 'years', numbers: [of(year, any(1)), of(year, any(2)), of(any(3), year)] },
  { lesson: 'rhythm', display: 'beats', numbers: [any(2, 2), any(2, 2, 2), any(3, 3)] },
  { lesson: 'runs', numbers: [of(run(4), any(2)), of(any(3), run(4)), of(any(2), run(3), any(3))] },
  {
    lesson: 'echoes',
    numbers: [of(repeat(4), any(2)), of(mirror(4), any(3)), of(any(2), repeat(4), any(2))],
  },
  { lesson: 'times', numbers: [of(time, any(2)), of(time, time), of(any(2), time, any(3))] },
  {
    lesson: 'spot',
    display: 'unbroken',
    numbers: [of(any(1), run(5), any(1)), of(any(2), year, any(2)), of(any(3), repeat(4), any(2))],
  },
  {
    numbers: [of(year, run(5)), of(time, any(2), mirror(4)), of(any(3), year, any(3))],
  },
];

const reordering: Spec[] = [
  { ...reversed, lesson: 'reversed', numbers: [distinct(3), distinct(3), distinct(3)] },
  { ...reversed, numbers: [distinct(3), any(2, 2), any(2, 2)] },
  { ...reversed, lesson: 'lastGroup', numbers: [any(2, 2), any(2, 2), any(3, 2)] },
  { ...reversed, numbers: [any(2, 2), any(3, 2), of(any(2), year)] },
  { ...reversed, display: 'beats', numbers: [any(2, 2), any(3, 2), any(2, 2, 2)] },
  { ...sorted, lesson: 'sorted', numbers: [distinct(4), distinct(6), distinct(6)] },
  { ...sorted, lesson: 'doubles', numbers: [of(distinct(3), repeat(2)), any(6), any(6)] },
  { ...sorted, numbers: [any(6), any(6), any(7)] },
  { ...sorted, display: 'beats', numbers: [any(3, 3), any(2, 2, 3), any(3, 2, 3)] },
  { ...reversed, numbers: [any(3, 3), any(2, 2, 3), of(any(2), year, any(2))] },
];

const paths: Spec[] = [
  { ...keys(900), lesson: 'path', numbers: [steps(3), steps(3), steps(3)] },
  { ...keys(900), lesson: 'shape', numbers: [steps(4), steps(4), steps(4)] },
  { ...keys(850), numbers: [steps(4), steps(5), steps(5)] },
  { ...keys(850), lesson: 'leaps', numbers: [leaps(4), leaps(4), leaps(5)] },
  { ...keys(800), numbers: [steps(5), leaps(5), steps(6)] },
  { ...keys(800), ...reversed, lesson: 'return', numbers: [steps(3), steps(5), leaps(5)] },
  { ...keys(750), numbers: [leaps(5), leaps(6), steps(7)] },
  { ...keys(750), ...reversed, numbers: [leaps(4), leaps(5), steps(6)] },
  { ...keys(700), numbers: [leaps(6), steps(7), leaps(7)] },
  { ...keys(700), numbers: [leaps(6), leaps(7), steps(9)] },
];

await writeStations(new URL('stations.json', import.meta.url), [
  ...grouping,
  ...reordering,
  ...paths,
]);
