// A deal that a link holds whole: `<game>/deal/1/<text>`, or `/deal/2/` for one with twists.
import { dailySeed } from '../../../engine/daily.ts';
import type { Origin } from '../../../engine/origin.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { phrase } from '../../../messages/phrase.ts';
import { today } from '../../state/now.ts';
import { dailyOf } from './daily.ts';
import type { OriginKind, Surroundings } from './kind.ts';
import { sameDealAgain } from './onward.ts';

type Link = Extract<Origin, { kind: 'link' }>;

/** Longer than any game's deal. */
const MAX_TEXT = 10_000;

export const linkPath = (game: string, text: string, version = 1): string =>
  `${game}/deal/${version}/${text}`;

function decoded(text: string): string {
  if (!text) throw new Refusal('link.empty');
  if (text.length > MAX_TEXT) throw new Refusal('link.long');
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal('link.percent');
  }
}

async function isTodaysDaily(deal: unknown, { entry, game }: Surroundings): Promise<boolean> {
  // Making the daily can take a solver, so a deal of another size is ruled out first.
  if (!entry.modeOf(game.variantOfDeal(deal)).daily) return false;
  const daily = await game.dealer.daily(dailySeed(entry.id, today()));
  return game.dealer.toLink(daily) === game.dealer.toLink(deal);
}

export const link: OriginKind<Link> = {
  routes: [{ path: ':game/deal/:version?/:text*', loads: ['dealer'] }],
  read({ params: { version = '', text = '' } }) {
    if (version === '1') return { kind: 'link', text: decoded(text) };
    if (version === '2') return { kind: 'link', text: decoded(text), version: 2 };
    if (/^[1-9]\d{0,3}$/.test(version) && text) throw new Refusal('link.newer', { version });
    throw new Refusal('link.noVersion');
  },
  takesChallenge: true,
  primes: true,
  place: (game, { text, version }) => linkPath(game, text, version),
  linkVersion: ({ version }) => version ?? 1,
  secondTry: 'assisted',
  retry: 'same',
  async deal({ text, version }, around) {
    const { dealer } = around.game;
    if (version) return { deal: await dealer.fromPuzzleLink(text) };
    const deal = await dealer.fromLink(text);
    return { deal, origin: (await isTodaysDaily(deal, around)) ? dailyOf(today()) : undefined };
  },
  onward: (result, { entry }) => sameDealAgain(result, entry),
  label({ challenges }) {
    const name = challenges.at(-1)?.name;
    return name ? phrase('round.from', { name }) : 'round.shared';
  },
  heading: 'history.shared',
};
