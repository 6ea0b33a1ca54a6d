// The table of routes. The app's loading, the HTML's preloads and their tests all follow from it.
import type { GameEntry } from '../../engine/contract/entry.ts';
import { originKinds } from '../round/origins/index.ts';
import type { OriginKind } from '../round/origins/kind.ts';
import { catalogue, findGame } from './catalogue.ts';

/**
 * A piece of the app that is fetched on demand, with its words. The last five are of the route's game:
 * `worker` is its solver, and so is `dealer` in the games that need it for a link, a daily or a stop.
 */
export type Download =
  'home' | 'everyday' | 'records' | 'game' | 'gameScreens' | 'stations' | 'dealer' | 'worker';

const GAME_PAGE = ['game', 'everyday', 'gameScreens'] as const;

const boards = originKinds.flatMap((origin) =>
  origin.routes.map(
    ({ path, loads }) => ({ path, screen: 'play', origin, loads: ['game', ...loads] }) as const,
  ),
);

/**
 * The first row that fits is taken. In a path, `:name` is one part, `:name?` may be left out, and
 * `:name*` is all the rest. `:game` is one of the catalogue's.
 */
const table = [
  { path: '', screen: 'home', loads: ['home'] },
  { path: 'continue', screen: 'continue', loads: [] },
  { path: 'settings', screen: 'settings', loads: ['records'] },
  { path: 'about', screen: 'about', loads: ['records'] },
  { path: 'progress', screen: 'progress', loads: ['records'] },
  { path: 'progress/stamps', screen: 'stamps', loads: ['records'] },
  { path: 'progress/postcards', screen: 'postcards', loads: ['records'] },
  { path: 'progress/liveries', screen: 'liveries', loads: ['records'] },
  { path: 'progress/:game', screen: 'history', loads: ['records'] },
  { path: 'result/:id*', screen: 'result', loads: ['everyday'] },
  { path: 'watch/:id*', screen: 'watch', loads: ['everyday'] },
  { path: 'friends', screen: 'friends', loads: ['records'] },
  { path: 'ride/first', screen: 'firstRide', loads: ['everyday'] },
  { path: 'ride/:date?', screen: 'ride', loads: ['everyday'] },
  { path: 'express', screen: 'express', loads: ['everyday'] },
  { path: 'express/ticket', screen: 'tripTicket', loads: ['everyday'] },
  { path: ':game', screen: 'menu', loads: GAME_PAGE },
  { path: ':game/rules', screen: 'rules', loads: GAME_PAGE },
  { path: ':game/controls', screen: 'controls', loads: GAME_PAGE },
  { path: ':game/scores', screen: 'scores', loads: ['records'] },
  { path: ':game/line', screen: 'line', loads: ['everyday'] },
  ...boards,
  { path: ':rest*', screen: 'missing', loads: ['everyday'] },
] as const;

export type Screen = (typeof table)[number]['screen'];

interface Row {
  path: string;
  screen: Screen;
  /** For a board: the kind of origin that its round has. */
  origin?: OriginKind;
  loads: readonly Download[];
}

export type RouteTable = readonly (Row & { pattern: RegExp })[];

export interface Route extends Row {
  game?: GameEntry;
  /** The path's named parts, unchecked. */
  params: Record<string, string | undefined>;
  query: string;
}

/** A trailing slash and a query are allowed on any route. */
function patternOf(path: string): RegExp {
  const games = catalogue.map(({ id }) => id).join('|');
  const parts = path.replace(/(\/?):(\w+)([?*]?)/g, (_, slash, name, kind) => {
    const part = name === 'game' ? games : kind === '*' ? '[^?]*?' : '[^/?]+';
    return `(?:${slash}(?<${name}>${part}))${kind && '?'}`;
  });
  return RegExp(`^${parts}/?(?:\\?(?<query>.*))?$`, 's');
}

export const routes: RouteTable = table.map((row) => ({ ...row, pattern: patternOf(row.path) }));

/** Reads a path: what follows `#/` in the address. */
export function parseRoute(path: string): Route {
  const { pattern, ...row } = routes.find(({ pattern }) => pattern.test(path))!;
  const { game = '', query = '', ...params } = pattern.exec(path)!.groups!;
  return { ...row, game: findGame(game), params, query };
}

export const resultPath = ({ id }: { id: string }): string => `result/${id}`;

export const watchPath = ({ id }: { id: string }): string => `watch/${id}`;
