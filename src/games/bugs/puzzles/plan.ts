// What each station is about. `write.ts` turns these into the stations' data.
import type { StationSpec as Spec } from './generate.ts';

type Plan = Omit<Spec, 'setting'>;

// prettier-ignore
const garden: Plan[] = [
  { layout: 'row', seconds: 36, reactionMs: 1700, lesson: 'tap', waves: [['file', 'bee'], ['sweep', 'ladybug'], ['rank', 'bee']] },
  { layout: 'arc', seconds: 36, reactionMs: 1400, lesson: 'huddle', waves: [['huddle', 'bee'], ['file', 'ant'], ['huddle', 'ladybug']] },
  { layout: 'wedge', seconds: 38, reactionMs: 1250, lesson: 'beetle', waves: [['sweep', 'beetle'], ['rank', 'beetle'], ['pincer', 'beetle']] },
  { layout: 'dice', seconds: 38, reactionMs: 1100, waves: [['wedge', 'beetle', 'bee', 'bee'], ['sweep', 'ladybug'], ['pincer', 'ant']] },
  { layout: 'camps', seconds: 38, reactionMs: 1050, lesson: 'fly', waves: [['sweep', 'fly'], ['pincer', 'fly'], ['scatter', 'fly']] },
  { layout: 'stairs', seconds: 40, reactionMs: 950, waves: [['rank', 'bee'], ['pincer', 'fly'], ['sweep', 'beetle', 'ladybug']] },
  { layout: 'corner', seconds: 40, reactionMs: 900, lesson: 'marcher', waves: [['sweep', 'marcher'], ['pincer', 'marcher']] },
  { layout: 'spine', seconds: 40, reactionMs: 820, waves: [['pincer', 'marcher'], ['rank', 'beetle'], ['wedge', 'ladybug']] },
  { layout: 'belt', seconds: 42, reactionMs: 750, waves: [['pincer', 'ladybug'], ['pincer', 'fly'], ['rank', 'bee'], ['pincer', 'beetle']] },
  { layout: 'ring', seconds: 45, reactionMs: 690, waves: [['wedge', 'beetle', 'bee'], ['pincer', 'marcher'], ['scatter', 'fly', 'ladybug'], ['sweep', 'ant', 'bee']] },
];

// prettier-ignore
const meadow: Plan[] = [
  { layout: 'arc', seconds: 38, reactionMs: 1050, lesson: 'butterfly', butterflies: 1, waves: [['sweep', 'bee'], ['rank', 'ladybug']] },
  { layout: 'row', seconds: 38, reactionMs: 920, butterflies: 2, waves: [['wedge', 'ladybug'], ['file', 'ant'], ['huddle', 'bee']] },
  { layout: 'upturned', seconds: 40, reactionMs: 850, butterflies: 1, waves: [['rank', 'beetle'], ['sweep', 'marcher'], ['sweep', 'ladybug']] },
  { layout: 'camps', seconds: 40, reactionMs: 790, butterflies: 2, waves: [['scatter', 'fly'], ['rank', 'bee'], ['pincer', 'fly']] },
  { layout: 'dice', seconds: 38, reactionMs: 750, lesson: 'thief', waves: [['sweep', 'thief'], ['pincer', 'thief'], ['scatter', 'thief']] },
  { layout: 'stairs', seconds: 40, reactionMs: 690, waves: [['wedge', 'bee', 'ladybug'], ['pincer', 'thief'], ['rank', 'beetle']] },
  { layout: 'corner', seconds: 42, reactionMs: 640, butterflies: 1, waves: [['sweep', 'marcher'], ['scatter', 'thief', 'ladybug'], ['file', 'ant']] },
  { layout: 'belt', seconds: 42, reactionMs: 590, butterflies: 1, waves: [['pincer', 'beetle'], ['pincer', 'thief', 'bee', 'bee'], ['sweep', 'fly']] },
  { layout: 'spine', seconds: 44, reactionMs: 550, butterflies: 1, waves: [['rank', 'ladybug'], ['pincer', 'marcher'], ['wedge', 'thief', 'bee', 'bee']] },
  { layout: 'ring', seconds: 45, reactionMs: 510, butterflies: 1, waves: [['wedge', 'beetle', 'ladybug'], ['scatter', 'thief', 'fly'], ['pincer', 'marcher'], ['sweep', 'ladybug', 'bee']] },
];

// prettier-ignore
const night: Plan[] = [
  { layout: 'row', seconds: 38, reactionMs: 900, lesson: 'firefly', waves: [['sweep', 'firefly'], ['rank', 'firefly'], ['scatter', 'firefly']] },
  { layout: 'camps', seconds: 40, reactionMs: 800, waves: [['wedge', 'firefly'], ['sweep', 'beetle'], ['pincer', 'firefly', 'fly']] },
  { layout: 'arc', seconds: 38, reactionMs: 750, lesson: 'caterpillar', waves: [['sweep', 'caterpillar'], ['pincer', 'caterpillar'], ['rank', 'caterpillar']] },
  { layout: 'upturned', seconds: 40, reactionMs: 680, waves: [['rank', 'caterpillar'], ['scatter', 'firefly'], ['file', 'ant']] },
  { layout: 'stairs', seconds: 42, reactionMs: 620, butterflies: 1, waves: [['sweep', 'firefly'], ['pincer', 'caterpillar'], ['scatter', 'thief', 'firefly']] },
  { layout: 'dice', seconds: 40, reactionMs: 590, lesson: 'swatter', swatter: true, waves: [['sweep', 'ladybug'], ['rank', 'bee'], ['wedge', 'bee', 'ladybug']] },
  { layout: 'corner', seconds: 42, reactionMs: 530, swatter: true, waves: [['pincer', 'marcher'], ['rank', 'caterpillar'], ['wedge', 'beetle', 'firefly']] },
  { layout: 'belt', seconds: 44, reactionMs: 490, swatter: true, butterflies: 1, waves: [['pincer', 'firefly'], ['scatter', 'fly', 'thief'], ['pincer', 'caterpillar']] },
  { layout: 'ring', seconds: 45, reactionMs: 450, swatter: true, waves: [['scatter', 'firefly', 'beetle'], ['pincer', 'marcher'], ['sweep', 'caterpillar', 'fly'], ['pincer', 'thief', 'ladybug']] },
  { layout: 'arc', seconds: 45, reactionMs: 410, lesson: 'queen', boss: 'queen', swatter: true, waves: [['wedge', 'firefly'], ['rank', 'beetle'], ['sweep', 'fly', 'thief'], ['pincer', 'caterpillar', 'marcher']] },
];

export const specs: readonly Spec[] = [
  ...garden.map((plan): Spec => ({ ...plan, setting: 'garden', speeds: { ant: 105 } })),
  ...meadow.map((plan): Spec => ({ ...plan, setting: 'meadow', speeds: { ant: 130 } })),
  ...night.map((plan): Spec => ({ ...plan, setting: 'night' })),
];
