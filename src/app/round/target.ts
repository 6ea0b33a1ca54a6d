// Reads what a board's route asks for, and refuses a route that is broken.
import { isDate } from '../../engine/calendar.ts';
import type { Origin } from '../../engine/origin.ts';
import { Refusal } from '../../engine/refusal.ts';
import { stationCount, type GameEntry } from '../../ui/game-module.ts';
import { readDealText } from '../links/read.ts';
import { now, today } from '../now.ts';
import type { Target } from '../routes.ts';

export const dailyOf = (date: string): Origin => ({ kind: 'daily', date, ...now() });

export function originOf(entry: GameEntry, target: Target): Origin {
  switch (target.kind) {
    case 'own':
      return { kind: 'free' };
    case 'daily':
      if (target.date === undefined) return dailyOf(today());
      if (!isDate(target.date)) throw new Refusal('play.daily.badDate');
      return dailyOf(target.date);
    case 'link':
      return { kind: 'link', text: readDealText(target) };
    case 'station': {
      const last = entry.line ? stationCount(entry.line) : 0;
      const number = /^\d+$/.test(target.number) ? Number(target.number) : 0;
      if (number < 1 || number > last) throw new Refusal('play.station.missing', { last });
      return { kind: 'station', number };
    }
  }
}
