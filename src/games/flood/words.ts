import { count } from '../../engine/words.ts';
import { colourAt, gains, regionOf, type Board } from './board.ts';
import { colourName } from './palette.ts';
import { boardNow, movesMade, rules, type State } from './rules.ts';

export function headline(state: State): string {
  const { verdict, facts } = rules.outcome(state)!;
  if (verdict === 'lost') return 'Out of moves';
  return facts.moves > facts.best ? 'Well done, you won!' : 'Perfect! You won';
}

/** What the move between two boards did. */
export function moveText(before: Board, after: Board): string {
  const colour = colourAt(after, 0);
  const taken = gains(before)[colour]!.length;
  return `${colourName(colour)} took ${taken ? count(taken, 'cell') : 'nothing'}.`;
}

export function statusText(state: State): string {
  const { hint, last, boards, deal } = state;
  const outcome = rules.outcome(state);
  if (outcome?.verdict === 'won') return `Flooded in ${count(outcome.facts.moves, 'move')}.`;
  if (outcome) return `Out of moves, with ${count(outcome.facts.left, 'cell')} left.`;
  if (hint?.undos) return `Par is out of reach. Undo ${count(hint.undos, 'move')} to mend that.`;
  if (hint) return `Hint: play ${colourName(hint.colour)}.`;

  const moves = count(deal.par - movesMade(state), 'move');
  if (!last) return `Make it all one colour within ${moves}.`;
  return `${last === 'undo' ? 'Undone.' : moveText(boards.at(-2)!, boardNow(state))} ${moves} left.`;
}

/** What a glance at the board tells: how much is flooded, and what each colour would take. */
export function spokenText(board: Board): string {
  const region = regionOf(board);
  const choices = gains(board).flatMap(({ length }, colour) => {
    const left = [...board].filter((own) => Number(own) === colour).length;
    return length ? `${colourName(colour)} takes ${length} of ${left}.` : [];
  });
  const yours = `You hold ${region.size} of ${board.length} cells, in ${colourName(colourAt(board, 0))}.`;
  return [yours, ...choices].join(' ');
}
