// Alpha-beta search. A value is the lead, in cells, that the player to move can expect.
import type { Position } from './position.ts';

/** Added to the lead in a game that is certainly won. It is more than any board has cells. */
export const WIN = 1000;

/** With this many free regions or fewer, a game is searched to its end. */
export const ENDING = 16;

/** How much a cell in hand is worth beyond one that is only nearer. */
const IN_HAND = 0.25;

export interface Choice {
  colour: number;
  value: number;
}

function valueOf(position: Position, depth: number, floor: number, ceiling: number, limit: number) {
  if (position.isOver) return Math.sign(position.lead) * WIN + position.lead;
  if (depth === 0 || position.nodes > limit) return position.forecast() + IN_HAND * position.lead;
  let best = -Infinity;
  for (const colour of position.moves()) {
    position.play(colour);
    best = Math.max(best, -valueOf(position, depth - 1, -ceiling, -Math.max(floor, best), limit));
    position.undo();
    if (best >= ceiling) break;
  }
  return best;
}

/** Judges each move by the position that it leaves to the other player. The best comes first. */
function judge(position: Position, colours: number[], valueAfter: () => number): Choice[] {
  const choices = colours.map((colour) => {
    position.play(colour);
    const value = -valueAfter();
    position.undo();
    return { colour, value };
  });
  return choices.sort((one, other) => other.value - one.value);
}

/** Each move's value, looking `depth` turns ahead. It is unsound once `limit` nodes are passed. */
export const lookAhead = (position: Position, depth: number, limit = Infinity): Choice[] =>
  judge(position, position.moves(), () => valueOf(position, depth - 1, -Infinity, Infinity, limit));

/** 1, 0 or -1: whether the player to move wins, ties or loses when both play perfectly. */
function resultOf(position: Position, floor: number, ceiling: number): number {
  if (position.isOver) return Math.sign(position.lead);
  // Whatever only one player can reach is theirs in the end, unless idle turns end the game first.
  if (position.idle === 0) {
    const [own, other] = position.ceilings();
    const most = Math.sign(2 * own - position.cells);
    const least = Math.sign(position.cells - 2 * other);
    if (most <= floor || most === least) return most;
    if (least >= ceiling) return least;
  }
  let best = -1;
  for (const colour of position.moves()) {
    position.play(colour);
    best = Math.max(best, -resultOf(position, -ceiling, -Math.max(floor, best)));
    position.undo();
    if (best >= ceiling) break;
  }
  return best;
}

/** Each move's value, looking as far ahead as so many nodes allow, and exactly in the ending. */
export function search(position: Position, nodes: number): Choice[] {
  const limit = position.nodes + nodes;
  let choices = lookAhead(position, 1);
  // A deeper look costs more than all those before it, so none begins past half of the nodes.
  for (let depth = 2; position.nodes < limit - nodes / 2; depth++) {
    const deeper = lookAhead(position, depth, limit);
    if (position.nodes <= limit) choices = deeper;
    if (Math.abs(choices[0]!.value) > WIN || depth > position.freeRegions) break;
  }
  if (position.freeRegions > ENDING) return choices;
  // Of moves with the same result, the one that looked best stays first.
  const colours = choices.map(({ colour }) => colour);
  return judge(position, colours, () => WIN * resultOf(position, -1, 1));
}
