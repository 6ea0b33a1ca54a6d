// The screens other than Home, a menu and a board. A first visit to one of those does not fetch this.
import { placeOf } from '../engine/origin.ts';
import { t } from '../messages/t.ts';
import { findGame } from './catalogue.ts';
import { chunk, loadGame, page } from './load.ts';
import { router, type Visit } from './router.svelte.ts';
import { store } from './store.svelte.ts';
import { pages, ticket, view, type View } from './views.ts';

const ride = () => import('./ride/Ride.svelte');
const lineMap = () => import('./line/LineMap.svelte');
const progress = () => import('./progress/index.ts');

async function resultView(id: string): Promise<View> {
  const [{ Finished, NoResult, readKept }, result] = await Promise.all([
    page(ticket),
    store.results.get(id),
  ]);
  const entry = result && findGame(result.game);
  if (!entry) return view(t('pages.ticket.missing.title'), NoResult, {});
  const game = await loadGame(entry);
  const title = t('pages.ticket.title', { game: t(entry.name) });
  const kept = await readKept(entry, game, result);
  if (kept.played) await game.prepare?.(kept.result.deal);
  return view(title, Finished, { entry, game, ...kept });
}

export async function otherView(visit: Visit): Promise<View> {
  const { route, context } = visit;
  if (route.screen === 'result') return resultView(route.id);
  const { screen, game: entry } = route;
  const from = entry?.id ?? context.from ?? '';

  if (screen === 'ride') {
    const props = { asked: route.date, query: route.query };
    return view(t('pages.title.ride'), (await page(ride)).default, props);
  }
  if (screen === 'continue') {
    // This visit gives way to the one that it leads to, so its own view is never shown.
    const last = (await store.rounds.list()).find(({ game }) => findGame(game));
    if (router.visit === visit) router.redirect(last ? placeOf(last) : '');
    return view('', () => ({}), {});
  }
  if (screen === 'line') {
    const { default: LineMap } = await page(lineMap);
    return view(t('pages.line.title', { game: t(entry.name) }), LineMap, { entry });
  }
  if (screen === 'rules') {
    const [{ Rules }, game, { default: Help }] = await Promise.all([
      page(pages),
      loadGame(entry),
      chunk(entry.loadHelp, entry.id),
    ]);
    return view(t('pages.title.rules', { game: t(entry.name) }), Rules, {
      entry,
      game,
      Help,
      paused: context.paused,
    });
  }
  if (screen === 'controls') {
    const [{ Controls }, game] = await Promise.all([page(pages), loadGame(entry)]);
    return view(t('pages.title.controls', { game: t(entry.name) }), Controls, { entry, game });
  }

  if (screen === 'progress') {
    const { Progress } = await page(progress);
    return view(t('home.title.progress'), Progress, { context });
  }
  if (screen === 'stamps') {
    const { Stamps } = await page(progress);
    return view(t('pages.stamps.title'), Stamps, {});
  }
  if (screen === 'scores' || screen === 'history') {
    const { Scores, History } = await page(progress);
    const game = t(entry.name);
    return screen === 'scores'
      ? view(t('pages.title.scores', { game }), Scores, { entry, context })
      : view(t('pages.title.history', { game }), History, { entry, context });
  }

  const { Settings, About, Missing } = await page(pages);
  if (screen === 'settings') return view(t('home.title.settings'), Settings, { from });
  if (screen === 'about') return view(t('home.title.about'), About, { from });
  return view(t('pages.title.missing'), Missing, {});
}
