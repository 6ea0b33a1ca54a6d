import type { Component } from 'svelte';
import Home from './home/Home.svelte';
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

const playing = () => import('./play/index.ts');
export const pages = () => import('./pages/index.ts');
const progress = () => import('./progress/Progress.svelte');

export const homeView = view('', Home, {});

/** Loads all that a visit needs, side by side. */
export async function viewOf({ route, context, intent }: Visit): Promise<View> {
  const { screen, game: entry } = route;
  const from = entry?.id ?? context.from ?? '';

  if (screen === 'menu' || screen === 'play') {
    const [{ Menu, Play }, { default: game }] = await Promise.all([
      chunk(playing),
      chunk(entry.load),
    ]);
    return route.screen === 'play'
      ? view(`Playing ${entry.name}`, Play, { entry, game, target: route.target, intent })
      : view(entry.name, Menu, { entry, game });
  }
  if (screen === 'rules') {
    const [{ Rules }, { default: Help }] = await Promise.all([chunk(pages), chunk(entry.loadHelp)]);
    return view(`${entry.name} rules`, Rules, { entry, Help, paused: context.paused });
  }
  if (screen === 'controls') {
    const [{ Controls }, { default: game }] = await Promise.all([chunk(pages), chunk(entry.load)]);
    return view(`${entry.name} controls`, Controls, { entry, game });
  }
  if (screen === 'progress') return view('Progress', (await chunk(progress)).default, {});

  const { Scores, Settings, About, Missing } = await chunk(pages);
  if (screen === 'scores') return view(`${entry.name} best scores`, Scores, { entry, context });
  if (screen === 'settings') return view('Settings', Settings, { from });
  if (screen === 'about') return view('About', About, { from });
  return view('Page not found', Missing, {});
}
