import type { Component } from 'svelte';
import { t } from '../messages/t.ts';
import { chunk, loadBoard, loadGame, page } from './load.ts';
import type { Visit } from './router.svelte.ts';

/** A screen with its props bound, ready to render. */
export interface View {
  title: string;
  Screen: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
}

/** Checks the props against their screen, then forgets their types. */
export const view = <Props extends Record<string, unknown>>(
  title: string,
  Screen: Component<Props>,
  props: Props,
) => ({ title, Screen, props }) as View;

const home = () => import('./home/Home.svelte');
const play = () => import('./play/Play.svelte');
const otherViews = () => import('./other-views.ts');
export const menu = () => import('./menu/index.ts');
export const ticket = () => import('./ticket/index.ts');
export const share = () => import('./links/Share.svelte');
export const pages = () => import('./pages/index.ts');

/** Loads all that a visit needs, side by side. */
export async function viewOf(visit: Visit): Promise<View> {
  const { route } = visit;
  const { screen, game: entry } = route;

  if (screen === 'home') return view('', (await chunk(home, 'home')).default, {});
  if (screen === 'play') {
    const [{ default: Play }, game] = await Promise.all([chunk(play), loadBoard(entry)]);
    return view(t('core.title.playing', { game: t(entry.name) }), Play, {
      entry,
      game,
      target: route.target,
      visit,
    });
  }
  if (screen === 'menu') {
    // Both import the board's chunk, which would otherwise be asked for only once they had arrived.
    const [{ Menu }, game] = await Promise.all([page(menu), loadGame(entry), chunk(play)]);
    return view(t(entry.name), Menu, { entry, game });
  }
  const { otherView } = await page(otherViews);
  return otherView(visit);
}
