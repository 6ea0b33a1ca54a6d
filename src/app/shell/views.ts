// From a visit to the screen that it shows.
import type { Component } from 'svelte';
import type { GameEntry } from '../../engine/contract/entry.ts';
import { withWords } from '../../messages/parts.ts';
import { t } from '../../messages/t.ts';
import { placeOf, playableRounds } from '../round/origins/index.ts';
import Play from '../screens/play/Play.svelte';
import { store } from '../state/store.svelte.ts';
import { findGame } from './catalogue.ts';
import { loadEveryday, loadRecords } from './downloads.ts';
import { loadBoard, loadGame } from './load-game.ts';
import { router, type Visit } from './router.svelte.ts';
import type { Download, Screen } from './routes.ts';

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

const loadHome = withWords('core', () => import('../screens/home/Home.svelte'));

/** A worker is missing here, since it starts with its first call. */
const loaders: Partial<Record<Download, (entry: GameEntry) => Promise<unknown>>> = {
  home: loadHome,
  everyday: loadEveryday,
  records: loadRecords,
  game: (entry) => entry.load(),
  gameScreens: (entry) => entry.loadScreens(),
  stations: (entry) => entry.line.load(),
};

async function resultView(
  { route }: Visit,
  screen: 'Finished' | 'Watch',
  title: 'ticket.title' | 'watch.title',
) {
  const everyday = await loadEveryday();
  const result = await store.results.get(route.params.id ?? '');
  const entry = result && findGame(result.game);
  if (!entry) return view(t('ticket.missing.title'), everyday.NoResult, {});
  const game = await loadGame(entry);
  const kept = await everyday.readKept(entry, game, result);
  return view(t(title, { game: t(entry.name) }), everyday[screen], { entry, game, ...kept });
}

/** `entry` is the route's game, for the screens whose path has one. */
const views: Record<Screen, (visit: Visit, entry: GameEntry) => Promise<View>> = {
  home: async () => view('', (await loadHome()).default, {}),

  async play(visit, entry) {
    const props = { entry, game: await loadBoard(entry), visit };
    return view(t('title.playing', { game: t(entry.name) }), Play, props);
  },

  async continue(visit) {
    // This visit gives way to the one that it leads to, so its own view is never shown.
    const last = (await playableRounds(store)).find(({ game }) => findGame(game));
    if (router.visit === visit) router.redirect(last ? placeOf(last) : '');
    return view('', () => ({}), {});
  },

  result: (visit) => resultView(visit, 'Finished', 'ticket.title'),

  watch: (visit) => resultView(visit, 'Watch', 'watch.title'),

  friends: async () => view(t('home.friends'), (await loadRecords()).Friends, {}),

  async menu(_, entry) {
    return view(t(entry.name), (await loadEveryday()).Menu, { entry, game: await loadGame(entry) });
  },

  async rules({ context: { paused } }, entry) {
    const props = { entry, game: await loadGame(entry), paused };
    return view(t('title.rules', { game: t(entry.name) }), (await loadEveryday()).Rules, props);
  },

  async controls(_, entry) {
    const props = { entry, game: await loadGame(entry) };
    const { Controls } = await loadEveryday();
    return view(t('title.controls', { game: t(entry.name) }), Controls, props);
  },

  line: async (_, entry) =>
    view(t('line.title', { game: t(entry.name) }), (await loadEveryday()).LineMap, { entry }),

  firstRide: async () => view(t('ride.first'), (await loadEveryday()).FirstRide, {}),

  ride: async ({ route: { params, query } }) =>
    view(t('title.ride'), (await loadEveryday()).Ride, { asked: params.date, query }),

  express: async () => view(t('express.name'), (await loadEveryday()).Express, { ticket: false }),

  tripTicket: async () => view(t('trip.end'), (await loadEveryday()).Express, { ticket: true }),

  progress: async ({ context }) =>
    view(t('title.progress'), (await loadRecords()).Progress, { context }),

  stamps: async () => view(t('stamps.title'), (await loadRecords()).Stamps, {}),

  postcards: async () => view(t('postcards.title'), (await loadRecords()).Album, {}),

  liveries: async () => view(t('liveries.title'), (await loadRecords()).Liveries, {}),

  async scores({ context }, entry) {
    const { Scores } = await loadRecords();
    return view(t('title.scores', { game: t(entry.name) }), Scores, { entry, context });
  },

  async history({ context }, entry) {
    const { History } = await loadRecords();
    return view(t('title.history', { game: t(entry.name) }), History, { entry, context });
  },

  settings: async ({ context: { from = '' } }) =>
    view(t('title.settings'), (await loadRecords()).Settings, { from }),

  about: async ({ context: { from = '' } }) =>
    view(t('title.about'), (await loadRecords()).About, { from }),

  missing: async () => view(t('title.missing'), (await loadEveryday()).Missing, {}),
};

/** Fetches all that a visit's route loads, side by side, and then makes its view. */
export async function viewOf(visit: Visit): Promise<View> {
  const { screen, loads, game } = visit.route;
  await Promise.all(loads.map((download) => loaders[download]?.(game!)));
  return views[screen](visit, game!);
}
