import type { Option, Options, Problem } from '../../engine/game.ts';
import { strengthNames, strengths } from './computer.ts';
import { sides, type Match } from './rules.ts';

export const options: readonly Option[] = [
  {
    key: 'mode',
    label: 'Mode',
    initial: 'two',
    choices: [
      { value: 'two', label: 'Two players' },
      { value: 'computer', label: 'Computer' },
      { value: 'solo', label: 'Solo' },
    ],
  },
  { key: 'first', label: 'Player 1', initial: '', when: ({ mode }) => mode !== 'solo' },
  { key: 'second', label: 'Player 2', initial: '', when: ({ mode }) => mode === 'two' },
  {
    key: 'strength',
    label: 'Strength',
    initial: 'normal',
    choices: strengths.map((value) => ({ value, label: strengthNames[value] })),
    when: ({ mode }) => mode === 'computer',
  },
  {
    key: 'side',
    label: 'Size',
    initial: '4',
    choices: sides.map((side) => ({ value: String(side), label: `${side}×${side}` })),
  },
];

/** Null for Solo. */
export function opponentOf({ mode, strength }: Options): Match['opponent'] | null {
  if (mode === 'computer') return strengths.find((one) => one === strength) ?? 'normal';
  return mode === 'two' ? mode : null;
}

export const playersOf = (
  { first = '', second = '' }: Options,
  opponent: Match['opponent'],
): Match['players'] => [first, opponent === 'two' ? second : 'Computer'];

/** By way of capitals, so that ß meets SS and both Greek small sigmas meet. */
const folded = (name: string) => name.normalize('NFKD').toLowerCase().toUpperCase().normalize();

export function checkOptions(chosen: Options): Problem | null {
  const opponent = opponentOf(chosen);
  if (!opponent) return null;
  const [first, second] = playersOf(chosen, opponent);
  if (folded(first) !== folded(second)) return null;
  return opponent === 'two'
    ? { field: 'second', message: 'Both players have the same name. Enter a different one.' }
    : { field: 'first', message: 'The computer has the same name. Enter a different one.' };
}
