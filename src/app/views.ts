import type { Component } from 'svelte';
import type { Visit } from './router.svelte.ts';

/** A screen with its props bound, ready to render. */
export interface View {
  title: string;
  Screen: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
}

/** Checks the props against their screen, then forgets their types. */
const view = <Props extends Record<string, unknown>>(
  title: string,
  Screen: Component<Props>,
  props: Props,
) => ({ title, Screen, props }) as View;

const loaded = new Map<() => unknown, unknown>();

/** A chunk that is here already is handed over in the same task, so that no blank frame shows. */
export async function chunk<Module>(load: () => Promise<Module>): Promise<Module> {
  if (!loaded.has(load)) loaded.set(load, await load());
  return loaded.get(load) as Module;
}

const home = () => import('./home/Home.svelte');
const play = () => import('./play/Play.svelte');
export const menu = () => import('./menu/index.ts');
export const pages = () => import('./pages/index.ts');

/** Loads all that a visit needs, side by side. */
export async function viewOf({ route, context, intent }: Visit): Promise<View> {
  const { screen, game: entry } = route;
  const from = entry?.id ?? context.from ?? '';

  if (screen === 'home') return view('', (await chunk(home)).default, {});
  if (screen === 'play') {
    const [{ default: Play }, { default: game }] = await Promise.all([
      chunk(play),
      chunk(entry.load),
    ]);
    return view(`Playing ${entry.name}`, Play, { entry, game, target: route.target, intent });
  }
  if (screen === 'menu') {
    // Both import the board's chunk, which would otherwise be asked for only once they had arrived.
    const [{ Menu }, { default: game }] = await Promise.all([
      chunk(menu),
      chunk(entry.load),
      chunk(play),
    ]);
    return view(entry.name, Menu, { entry, game });
  }
  if (screen === 'rules') {
    const [{ Rules }, { default: Help }] = await Promise.all([chunk(pages), chunk(entry.loadHelp)]);
    return view(`${entry.name} rules`, Rules, { entry, Help, paused: context.paused });
  }
  if (screen === 'controls') {
    const [{ Controls }, { default: game }] = await Promise.all([chunk(pages), chunk(entry.load)]);
    return view(`${entry.name} controls`, Controls, { entry, game });
  }

  const { Scores, Progress, Settings, About, Missing } = await chunk(pages);
  if (screen === 'scores') return view(`${entry.name} best scores`, Scores, { entry, context });
  if (screen === 'progress') return view('Progress', Progress, {});
  if (screen === 'settings') return view('Settings', Settings, { from });
  if (screen === 'about') return view('About', About, { from });
  return view('Page not found', Missing, {});
}
