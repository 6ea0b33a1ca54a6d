// Where Home's cards and its main button lead.
import { placeOf } from '../../engine/origin.ts';
import { t } from '../../messages/t.ts';
import type { Round } from '../../storage/records.ts';
import type { GameEntry } from '../../ui/game-module.ts';
import { findGame } from '../catalogue.ts';
import { roundLabel } from '../labels.ts';
import { riddenLast } from '../line/progress.ts';
import type { GameSummary, Summary } from './summary.ts';

export interface Way {
  game: GameEntry;
  path: string;
  label: string;
  detail: string;
  /** It carries on a paused round, whose clock may start at once. */
  resumes: boolean;
}

const isNewcomer = ({ games }: Summary): boolean => games.every(({ untried }) => untried);

/** A game that has never been played opens at its first station, which teaches it. */
export const entranceOf = ({ game, untried }: GameSummary): string =>
  untried ? `${game.id}/line/1` : game.id;

export function wayBackTo(round: Round, label: string): Way {
  const game = findGame(round.game)!;
  const detail = t('home.round', { game: t(game.name), round: roundLabel(game, round) });
  return { game, path: placeOf(round), label, detail, resumes: true };
}

/** The next stop of yesterday's ride, unless that is among the paused rounds already. */
export function wayToLeftOver({ leftOver, rounds }: Summary): Way | null {
  const stop = leftOver?.next;
  if (!stop || rounds.some((round) => placeOf(round) === stop.path)) return null;
  const { game, path } = stop;
  return { game, path, label: t('home.ride.finish'), detail: t(game.name), resumes: false };
}

/** The round played last, yesterday's ride, or else the next station of the line ridden last. */
export function mainWay(summary: Summary): Way {
  const [last] = summary.rounds;
  if (last) return wayBackTo(last, t('core.continue'));
  const leftOver = wayToLeftOver(summary);
  if (leftOver) return leftOver;

  const { game, line } = riddenLast(summary.games) ?? summary.games[0]!;
  const number = line.next;
  return {
    game,
    path: number ? `${game.id}/line/${number}` : game.id,
    label: t(isNewcomer(summary) ? 'home.firstStation' : 'home.rideOn'),
    detail: number ? t('home.station', { game: t(game.name), number }) : t(game.name),
    resumes: false,
  };
}
