import type { Random } from '../../../engine/random.ts';
import { colourOf, digitOf } from '../model/faces.ts';
import type { Habit, Sighting, View } from '../model/habit.ts';
import { shouldHoldBack } from './solve.ts';

function remembered({ span, places, turnedBy, dozes }: Habit, view: View): Sighting[] {
  const { seen, cleared, turned } = view;
  const sinceLastMatch = seen.findLastIndex(({ tile }) => cleared[tile]) + 1;
  return seen
    .slice(dozes ? sinceLastMatch : 0)
    .slice(span ? -span : 0)
    .filter(({ tile }) => !places || places.includes(tile))
    .filter(({ tile }) => turnedBy === undefined || turned[turnedBy].includes(tile));
}

/** The tile that the computer turns next. */
export function chooseTile(habit: Habit, view: View, random: Random): number {
  const { matchSize, cleared, up } = view;
  const [first] = up;
  const isDown = (tile: number) => !cleared[tile] && !up.some((one) => one.tile === tile);
  const known = remembered(habit, view).filter(({ tile }) => isDown(tile));
  const anyOf = <Item>(items: Item[]) => items[random(0, items.length - 1)]!;

  if (habit.notes) {
    // It knows only colours or only digits, so it guesses among the tiles that could match.
    const half = habit.notes === 'colour' ? colourOf : digitOf;
    const alike = known.filter(({ face }) => first && half(face) === half(first.face));
    if (alike.length) return anyOf(alike).tile;
  } else {
    const completesMatch = ({ face }: Sighting) =>
      (!first || face === first.face) &&
      known.filter((one) => one.face === face).length >= matchSize - up.length;
    const certain = known.find(completesMatch);
    if (certain) return certain.tile;
  }

  const down = [...cleared.keys()].filter(isDown);
  const mayHoldBack = habit.holdsBack && first && matchSize === 2;
  if (mayHoldBack && shouldHoldBack((down.length + 1) / 2, known.length)) return anyOf(known).tile;

  // It opens with an unknown tile if it can: two players who turn only known ones may never finish.
  const unknown = down.filter((tile) => !known.some((one) => one.tile === tile));
  return anyOf(unknown.length ? unknown : down);
}
