import type { Shape } from '../../../engine/contract/entry.ts';
import type { Primer } from '../../../engine/contract/module.ts';

const DARK = '#2a2118';
const ground = (...shapes: Shape[]) => ({ fill: '#efd7ac', shapes });

const ant = ground(
  { d: 'M9 7l6 10M15 7L9 17M12 6.5v11M18 12l3-3M18 12l3 3', stroke: DARK, width: 1 },
  { d: 'M6 12h1.5M12 12h.1M17 12h.1', stroke: DARK, width: 4.6 },
);
const splat = ground({
  d: 'M12 12h.1M7 8h.1M17 9h.1M16 17h.1M8 16h.1M10 11h4v3h-4z',
  stroke: '#7f9a2e',
  width: 3.4,
});
const apple = ground(
  { d: 'M12 8C6 5 3 11 6 17c2 4 4 3 6 2.5 2 .5 4 1.5 6-2.5 3-6 0-12-6-9', fill: '#d8352a' },
  { d: 'M12 8q0-3 2.5-4', stroke: '#3c7a2a', width: 1.6 },
);

export const primer: Primer = [
  { says: 'bugs.primer.tap', tiles: [ant, ground(), apple], tap: 0 },
  { says: 'bugs.primer.nearer', tiles: [splat, ant, apple], tap: 1 },
  { says: 'primer.done', tiles: [splat, splat, apple] },
];
