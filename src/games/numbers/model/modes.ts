import { starsFor, type Mode, type Stars } from '../../../engine/contract/mode.ts';
import type { MessageKey } from '../../../messages/phrase.ts';
import { MARKS, type Level } from './levels.ts';

export type Fact = 'generates' | 'score';

/** Fewest digits left, then fewest Generates. */
const reach: Mode<Fact>['reach'] = ({ facts }) => [facts.left ?? 0, facts.generates];

const scored = (id: Level | 'custom', label: MessageKey): Mode<Fact> => ({
  id,
  label,
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.generates, -facts.score, activeMs] : null,
  reach,
  // Release 1's results, and results in links, carry no marks.
  stars: ({ verdict, facts: { generates }, marks = MARKS[id] }) =>
    verdict === 'won' ? starsFor(true, generates <= marks[1], generates <= marks[2]) : 0,
});

export const stationStars = ({
  undos = 0,
  hints = 0,
}: {
  undos?: number;
  hints?: number;
}): Stars => (hints > 0 ? 1 : undos > 0 ? 2 : 3);

const station: Mode<Fact> = {
  id: 'station',
  label: 'numbers.station',
  timed: false,
  retry: 'same',
  rank: ({ verdict, facts }, activeMs) =>
    verdict === 'won' ? [facts.hints ?? 0, facts.undos ?? 0, activeMs] : null,
  reach,
  stars: ({ verdict, facts: { undos, hints } }) =>
    verdict === 'won' ? stationStars({ undos, hints }) : 0,
};

const express: Mode<Fact> = {
  ...station,
  id: 'express',
  label: 'express.name',
  rank: () => null,
  stars: ({ verdict, facts: { tries = 1, hints } }) =>
    verdict === 'won' ? starsFor(true, !hints && tries <= 2, !hints && tries <= 1) : 0,
};

const secondLook: Mode<Fact> = {
  ...express,
  id: 'second-look',
  label: 'numbers.look',
  stars: ({ verdict }) => (verdict === 'won' ? 3 : 0),
};

export const modes: Mode<Fact>[] = [
  scored('beginner', 'numbers.beginner'),
  { ...scored('intermediate', 'numbers.intermediate'), daily: true },
  scored('expert', 'numbers.expert'),
  { ...scored('classic', 'numbers.classic'), fixed: true },
];

export const modeOf = (id: string): Mode<Fact> =>
  [...modes, station, express, secondLook].find((mode) => mode.id === id) ?? {
    ...scored('custom', 'mode.other'),
    id,
  };
