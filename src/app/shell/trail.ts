// The screens that Back leads through. Opening one drops those at its level or below, so the trail
// only ever leads up, and ends at Home.
import { parseRoute, type Screen } from './routes.ts';

/** These open over whichever screen led to them, and so have no level of their own. */
const ASIDES: readonly Screen[] = [
  'rules',
  'controls',
  'scores',
  'settings',
  'about',
  'result',
  'watch',
];

/** How far a screen is below Home: one level for each part of its route, and boards at the bottom. */
function levelOf(path: string): number | null {
  const route = parseRoute(path);
  if (ASIDES.includes(route.screen)) return null;
  return route.screen === 'play' ? Infinity : route.path.split('/').filter(Boolean).length;
}

/** The steps of a trail that stay behind a screen that is opening. */
export function stepsBehind<Step extends { path: string }>(trail: Step[], opening: string): Step[] {
  const level = levelOf(opening);
  if (level === null) return trail.filter(({ path }) => path !== opening);
  const parent = trail.findLastIndex(({ path }) => (levelOf(path) ?? Infinity) < level);
  return trail.slice(0, parent + 1);
}
