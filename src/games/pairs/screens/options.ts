import type { Option } from '../../../engine/contract/game.ts';
import { seatOptions } from '../../../engine/seat-options.ts';
import { phrase } from '../../../messages/phrase.ts';
import { sides } from '../model/stars.ts';

export const options: readonly Option[] = [
  {
    key: 'mode',
    label: 'match.mode',
    initial: 'two',
    choices: [
      { value: 'two', label: 'match.two' },
      { value: 'computer', label: 'match.computer' },
      { value: 'solo', label: 'match.mode.solo' },
    ],
  },
  ...seatOptions,
  {
    key: 'side',
    label: 'pairs.size',
    initial: '4',
    choices: sides.map((side) => ({ value: String(side), label: phrase('common.size', { side }) })),
  },
  {
    key: 'deck',
    label: 'pairs.deck',
    initial: 'signs',
    folded: true,
    choices: [
      { value: 'signs', label: 'pairs.deck.signs' },
      { value: 'travel', label: 'pairs.deck.travel' },
    ],
  },
];
