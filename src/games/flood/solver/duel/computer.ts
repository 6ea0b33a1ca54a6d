// The three computers.
import { seeded, type Random } from '../../../../engine/random.ts';
import type { Strength } from '../../model/duel/modes.ts';
import type { Turn } from '../../model/duel/rules.ts';
import { Position } from './position.ts';
import { lookAhead, search, type Choice } from './search.ts';

export type Player = (position: Position, random: Random) => number;

export const MASTER_NODES = 10_000;

/** The colour that seems best to somebody who overrates each one that takes cells by up to `error`. */
function roughlyBest(position: Position, choices: Choice[], error: number, random: Random): number {
  const seeming = choices.map(({ colour, value }) =>
    position.gainOf(colour) ? value + (error * random(1, 100)) / 100 : value,
  );
  return choices[seeming.indexOf(Math.max(...seeming))]!.colour;
}

export const computers: Record<Strength, Player> = {
  /** Takes about the most cells, with no thought for where they are. */
  easy(position, random) {
    const choices = position.moves().map((colour) => ({ colour, value: position.gainOf(colour) }));
    return roughlyBest(position, choices, 1.7, random);
  },
  /** Heads for open ground, and sees the reply. */
  normal: (position, random) => roughlyBest(position, lookAhead(position, 2), 2, random),
  master: (position) => search(position, MASTER_NODES)[0]!.colour,
};

/** The same turn always gets the same answer, so a reload cannot bring a kinder one. */
export const chooseColour = (strength: Strength, turn: Turn): number =>
  computers[strength](new Position(turn), seeded(turn.idle, turn.board));

/** Plays a game out and takes it back. Gives the points of the player who moved first: 1, ½ or 0. */
export function trialGame(position: Position, players: [Player, Player], random: Random): number {
  let moves = 0;
  while (!position.isOver) position.play(players[moves++ % 2]!(position, random));
  const lead = moves % 2 ? -position.lead : position.lead;
  while (moves--) position.undo();
  return (Math.sign(lead) + 1) / 2;
}
