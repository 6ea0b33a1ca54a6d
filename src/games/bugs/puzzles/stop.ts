// A ride's stop. What a weekday and a seed yield must never change.
import { seeded, shuffled } from '../../../engine/random.ts';
import type { Deal } from '../model/deal.ts';
import { compose, type Spec } from './compose.ts';
import type { Layout } from './layouts.ts';

const SECONDS = 80;

/** Bugs come from above only, and have a long way to go. */
const open: Layout[] = ['row', 'arc', 'wedge', 'dice'];
const awkward: Layout[] = ['stairs', 'corner', 'camps', 'upturned'];
const surrounded: Layout[] = ['belt', 'ring', 'spine'];

type Day = Omit<Spec, 'layout' | 'seconds'> & { load: number; layouts: Layout[] };

// prettier-ignore
const week: Day[] = [
  { load: 0.95, setting: 'garden', layouts: open, speeds: { ant: 105 }, waves: [['sweep', 'bee'], ['rank', 'ladybug'], ['huddle', 'bee', 'ladybug'], ['file', 'ant'], ['wedge', 'ladybug', 'bee']] },
  { load: 1.15, setting: 'garden', layouts: open, speeds: { ant: 105 }, waves: [['wedge', 'beetle', 'bee'], ['sweep', 'ladybug'], ['pincer', 'beetle'], ['file', 'ant'], ['rank', 'bee']] },
  { load: 1.2, setting: 'garden', layouts: awkward, waves: [['scatter', 'fly'], ['sweep', 'marcher'], ['rank', 'beetle', 'bee'], ['pincer', 'fly', 'ladybug']] },
  { load: 1.35, setting: 'meadow', layouts: awkward, speeds: { ant: 130 }, butterflies: 1, waves: [['wedge', 'ladybug'], ['pincer', 'fly'], ['rank', 'beetle'], ['file', 'ant'], ['sweep', 'bee']] },
  { load: 1.55, setting: 'meadow', layouts: [...awkward, ...surrounded], waves: [['pincer', 'thief', 'bee'], ['sweep', 'marcher'], ['scatter', 'thief', 'fly'], ['wedge', 'beetle', 'ladybug']] },
  { load: 1.8, setting: 'night', layouts: surrounded, waves: [['scatter', 'firefly'], ['pincer', 'caterpillar'], ['sweep', 'beetle', 'firefly'], ['pincer', 'fly', 'thief']] },
  { load: 2.1, setting: 'night', layouts: open, swatter: true, boss: 'queen', waves: [['wedge', 'firefly'], ['pincer', 'caterpillar', 'marcher'], ['sweep', 'fly', 'thief'], ['rank', 'beetle']] },
];

/** Weekdays count from 0 for Monday. Each has its own cast and pace, and the seed arranges them. */
export function stop(weekday: number, seed: number): Deal {
  const { load, layouts, waves, ...day } = week[weekday]!;
  const random = seeded(seed, 'stop');
  const layout = layouts[random(0, layouts.length - 1)]!;
  // The first wave stays first, since its kind is also the queen's escort.
  const order = [waves[0]!, ...shuffled(waves.slice(1), random)];
  return compose({ ...day, layout, seconds: SECONDS, waves: order }, load, seed);
}
