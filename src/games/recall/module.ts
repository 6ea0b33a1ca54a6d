import { defineGame } from '../../ui/game-module.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { dealer } from './dealer.ts';
import { rules, type Action, type Deal, type State } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import Summary from './Summary.svelte';

export default defineGame<Deal, State, Action>({
  rulesVersion: 1,
  rules,
  dealer,
  dealSchema,
  actionSchema,
  options: [
    {
      key: 'mode',
      label: 'Mode',
      initial: 'growing',
      choices: [
        {
          value: 'growing',
          label: 'Growing',
          note: 'The same number, one digit longer each level.',
        },
        { value: 'fresh', label: 'Fresh', note: 'A new number each level.' },
        {
          value: 'backward',
          label: 'Backward',
          note: 'A new number each level, typed in reverse.',
        },
      ],
    },
    {
      key: 'pace',
      label: 'Pace',
      initial: 'standard',
      choices: [
        { value: 'standard', label: 'Standard', note: 'One second, plus 0.7 a digit.' },
        { value: 'relaxed', label: 'Relaxed', note: 'Twice the time. Counts as assisted.' },
      ],
    },
  ],
  variantOfOptions: ({ mode }) => mode ?? null,
  variantOfDeal: ({ mode }) => mode,
  voice: 'flap',
  nextStar: () => null,
  Board,
  Cover,
  Summary,
  headline: () => 'Not quite',
  prompt: 'recall.prompt',
  touch: [
    ['Ready', 'Hide the number early'],
    ['0 to 9', 'Fill the next slot'],
    ['Delete', 'Empty the last slot'],
    ['Submit', 'Give your answer, once every slot is full'],
    ['Next', 'Show the next number'],
  ],
  shortcuts: [
    { keys: [...'0123456789'], label: '0 to 9', does: 'Fill the next slot', input: true },
    { keys: ['backspace', 'delete'], label: 'Backspace', does: 'Empty the last slot', input: true },
    { keys: [], label: 'Enter', does: 'Ready, Submit or Next' },
  ],
});
