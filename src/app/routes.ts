import type { GameEntry } from '../ui/game-module.ts';
import { findGame } from './catalogue.ts';

/** Which round a playing route asks for. Its parts are checked when the round is opened. */
export type Target =
  | { kind: 'own' }
  | { kind: 'daily'; date?: string }
  | { kind: 'link'; version: string; text: string; query: string }
  | { kind: 'stop'; date: string }
  | { kind: 'station'; number: string; query: string };

export type Route =
  | {
      screen: 'home' | 'continue' | 'settings' | 'about' | 'progress' | 'stamps' | 'missing';
      game?: undefined;
    }
  | { screen: 'menu' | 'rules' | 'controls' | 'scores' | 'line' | 'history'; game: GameEntry }
  | { screen: 'play'; game: GameEntry; target: Target }
  | { screen: 'result'; game?: undefined; id: string }
  | { screen: 'ride'; game?: undefined; date?: string; query: string };

export const resultPath = ({ id }: { id: string }): string => `result/${id}`;

function rideRoute(date: string | undefined, [id, ...rest]: string[], query: string): Route {
  if (date === undefined || id === undefined) return { screen: 'ride', date, query };
  const game = findGame(id);
  if (!game || rest.length) return { screen: 'missing' };
  return { screen: 'play', game, target: { kind: 'stop', date } };
}

/** Reads a path: what follows `#/` in the address. */
export function parseRoute(path: string): Route {
  const [, parts = '', query = ''] = /^(.*?)\/?(?:\?(.*))?$/s.exec(path) ?? [];
  if (parts === 'continue') return { screen: 'continue' };
  if (parts === '') return { screen: 'home' };
  if (parts === 'settings' || parts === 'about' || parts === 'progress') return { screen: parts };

  const [id = '', page, ...rest] = parts.split('/');
  if (id === 'ride') return rideRoute(page, rest, query);
  if (id === 'result' && page) return { screen: 'result', id: [page, ...rest].join('/') };
  if (parts === 'progress/stamps') return { screen: 'stamps' };
  if (id === 'progress' && !rest.length) {
    const game = findGame(page ?? '');
    return game ? { screen: 'history', game } : { screen: 'missing' };
  }
  const game = findGame(id);
  if (!game) return { screen: 'missing' };
  const play = (target: Target): Route => ({ screen: 'play', game, target });

  if (page === 'deal') {
    const [version = '', ...text] = rest;
    return play({ kind: 'link', version, text: text.join('/'), query });
  }
  if (page === 'daily' && rest.length <= 1) return play({ kind: 'daily', date: rest[0] });
  if (page === 'line' && rest.length <= 1) {
    return rest[0] ? play({ kind: 'station', number: rest[0], query }) : { screen: 'line', game };
  }
  if (rest.length) return { screen: 'missing' };
  if (page === undefined) return { screen: 'menu', game };
  if (page === 'play') return play({ kind: 'own' });
  if (page === 'rules' || page === 'controls' || page === 'scores') return { screen: page, game };
  return { screen: 'missing' };
}
