import type { Option, Options, Problem } from '../../engine/game.ts';
import { personOf } from '../../engine/names.ts';
import { phrase } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { opponentOf } from './dealer.ts';
import { sides } from './stars.ts';

export const options: readonly Option[] = [
  {
    key: 'mode',
    label: 'pages.pairs.mode',
    initial: 'two',
    choices: [
      { value: 'two', label: 'home.pairs.two' },
      { value: 'computer', label: 'pairs.computer' },
      { value: 'solo', label: 'pages.pairs.mode.solo' },
    ],
  },
  {
    key: 'first',
    label: 'pages.pairs.player1',
    initial: '',
    initialName: 'pages.pairs.player1',
    when: ({ mode }) => mode !== 'solo',
  },
  {
    key: 'second',
    label: 'pages.pairs.player2',
    initial: '',
    initialName: 'pages.pairs.player2',
    when: ({ mode }) => mode === 'two',
  },
  {
    key: 'strength',
    label: 'pages.pairs.strength',
    initial: 'normal',
    choices: [
      { value: 'easy', label: 'pages.pairs.strength.easy' },
      { value: 'normal', label: 'pages.pairs.strength.normal' },
      { value: 'master', label: 'pairs.owl.name' },
    ],
    when: ({ mode }) => mode === 'computer',
  },
  {
    key: 'side',
    label: 'pages.pairs.size',
    initial: '4',
    choices: sides.map((side) => ({ value: String(side), label: phrase('core.size', { side }) })),
  },
  {
    key: 'deck',
    label: 'pages.pairs.deck',
    initial: 'signs',
    choices: [
      { value: 'signs', label: 'pages.pairs.deck.signs' },
      { value: 'travel', label: 'pages.pairs.deck.travel' },
    ],
  },
];

/** Look-alike letters, such as full-width ones, are folded too. */
const folded = (name: string) => personOf(name.normalize('NFKC'));

/** The two seats must be told apart by name. */
export function checkOptions(chosen: Options): Problem | null {
  const { first = '', second = '' } = chosen;
  const opponent = opponentOf(chosen);
  if (opponent === 'two' && folded(first) === folded(second)) {
    return { field: 'second', message: 'pages.pairs.name.same' };
  }
  if (opponent && opponent !== 'two' && folded(first) === folded(t('pairs.computer'))) {
    return { field: 'first', message: 'pages.pairs.name.computer' };
  }
  return null;
}
