import type { Game } from '../../engine/game.ts';
import { placeOf, policyOf, type Placed } from '../../engine/origin.ts';

export const textPath = (game: string, text: string): string =>
  placeOf({ game, origin: { kind: 'link', text } });

/** The path at which a friend gets the same deal. */
export const dealPath = (game: Game, round: Placed & { deal?: unknown }): string =>
  policyOf(round.origin).linkable
    ? textPath(round.game, game.dealer.toLink(round.deal))
    : placeOf(round);
