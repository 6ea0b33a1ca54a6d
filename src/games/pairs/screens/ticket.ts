// What the ticket says. An old result has no log, so these go by its facts alone.
import type { Ending } from '../../../engine/contract/mode.ts';
import { t } from '../../../messages/t.ts';
import { EXPRESS } from '../model/deal.ts';
import { rivalIds, rivals } from '../model/rivals.ts';
import { marksOf, starsOfEnding } from '../model/stars.ts';

/** The computer's name, or null when it did not play. */
function computerOf({ facts, players }: Ending): string | null {
  const rival = rivalIds[(facts.rival ?? 0) - 1];
  if (rival) return t(rivals[rival].name);
  return players?.[1] === null ? t('match.computer') : null;
}

function expressHeadline(ending: Ending): string {
  const { verdict, facts } = ending;
  if (verdict !== 'won')
    return t(facts.conceded ? 'pairs.headline.conceded' : 'pairs.headline.out');
  const name = computerOf(ending);
  if (name && facts.pairs! > facts.against!) return t('match.headline.beaten', { name });
  return t(facts.slips === 0 ? 'pairs.headline.perfect' : 'pairs.headline.cleared');
}

export function headline(ending: Ending): string {
  const { variant, verdict, facts, players } = ending;
  if (variant === EXPRESS) return expressHeadline(ending);
  const name = computerOf(ending);
  const passed = starsOfEnding(ending);
  if (verdict === 'tied') return t(passed ? 'pairs.headline.tiePassed' : 'match.headline.tie');
  const winner = players?.[verdict === 'won' ? 0 : 1];
  if (winner) return t('match.headline.winner', { name: winner });
  if (facts.conceded) return t('pairs.headline.conceded');
  if (!name) return t(facts.slips === 0 ? 'pairs.headline.perfect' : 'pairs.headline.cleared');
  if (verdict === 'won') return t('match.headline.beaten', { name });
  return t(passed ? 'pairs.headline.lostPassed' : 'match.headline.lost', { name });
}

function adviceAfterLoss(ending: Ending): string | null {
  const { variant, facts, marks } = ending;
  if (variant === EXPRESS) return marks ? t('pairs.star.within', { most: marks[0] }) : null;
  if (starsOfEnding(ending)) return t('pairs.star.winThird');
  if (facts.rival && marks) return t('pairs.star.pass', { most: marks[2] });
  return t(computerOf(ending) ? 'pairs.star.win' : 'pairs.star.clear');
}

export function nextStar(ending: Ending): string | null {
  const { verdict, facts, players } = ending;
  if (players?.[1]) return null;
  if (verdict !== 'won') return adviceAfterLoss(ending);
  const marks = marksOf(ending);
  if (!marks || facts.slips === undefined) return null;
  const [two, three] = marks;
  if (facts.slips > two) return t('pairs.star.second', { fewer: facts.slips - two });
  return facts.slips > three ? t('pairs.star.third', { fewer: facts.slips - three }) : null;
}
