// What the ticket says. An old result has no log, so these go by its facts alone.
import type { Ending } from '../../engine/mode.ts';
import { t } from '../../messages/t.ts';
import { rivalIds, rivals } from './rivals.ts';
import { marksOf } from './stars.ts';

/** The computer's name, or null when it did not play. */
function computerOf({ facts, players }: Ending): string | null {
  const rival = rivalIds[(facts.rival ?? 0) - 1];
  if (rival) return t(rivals[rival].name);
  return players?.[1] === null ? t('pairs.computer') : null;
}

export function headline(ending: Ending): string {
  const { verdict, facts, players } = ending;
  const computer = computerOf(ending);
  if (verdict === 'tied') return t('pages.pairs.headline.tie');
  const winner = players?.[verdict === 'won' ? 0 : 1];
  if (winner) return t('pages.pairs.headline.winner', { name: winner });
  if (facts.conceded) return t('pages.pairs.headline.conceded');
  if (computer) {
    return t(verdict === 'won' ? 'pages.pairs.headline.beaten' : 'pages.pairs.headline.lost', {
      name: computer,
    });
  }
  return t(facts.slips === 0 ? 'pages.pairs.headline.perfect' : 'pages.pairs.headline.cleared');
}

export function nextStar(ending: Ending): string | null {
  const { verdict, facts, players } = ending;
  if (players?.[1]) return null;
  if (verdict !== 'won')
    return t(computerOf(ending) ? 'pages.pairs.star.win' : 'pages.pairs.star.clear');
  const marks = marksOf(ending);
  if (!marks || facts.slips === undefined) return null;
  const [two, three] = marks;
  if (facts.slips > two) return t('pages.pairs.star.second', { fewer: facts.slips - two });
  return facts.slips > three ? t('pages.pairs.star.third', { fewer: facts.slips - three }) : null;
}
