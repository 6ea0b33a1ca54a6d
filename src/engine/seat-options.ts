// The part of the menu that the games which seat two have in common.
import { t } from '../messages/t.ts';
import type { Option, Options, Problem } from './contract/game.ts';
import { personOf } from './names.ts';

/** The menu's two name fields and the computer's strength. They go by an option named `mode`. */
export const seatOptions: readonly Option[] = [
  {
    key: 'first',
    label: 'match.player1',
    initial: '',
    initialName: 'match.player1',
    when: ({ mode }) => mode === 'two' || mode === 'computer',
  },
  {
    key: 'second',
    label: 'match.player2',
    initial: '',
    initialName: 'match.player2',
    when: ({ mode }) => mode === 'two',
  },
  {
    key: 'strength',
    label: 'match.strength',
    initial: 'normal',
    choices: [
      { value: 'easy', label: 'match.strength.easy' },
      { value: 'normal', label: 'match.strength.normal' },
      { value: 'master', label: 'match.strength.master' },
    ],
    when: ({ mode }) => mode === 'computer',
  },
];

/** Look-alike letters, such as full-width ones, are folded too. */
const folded = (name: string) => personOf(name.normalize('NFKC'));

/** The two seats must be told apart by name. */
export function checkSeats({ mode, first = '', second = '' }: Options): Problem | null {
  if (mode === 'two' && folded(first) === folded(second)) {
    return { field: 'second', message: 'match.name.same' };
  }
  if (mode === 'computer' && folded(first) === folded(t('match.computer'))) {
    return { field: 'first', message: 'match.name.computer' };
  }
  return null;
}
