import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import Cover from './Cover.svelte';
import { fromLink, levelOf, SIZES, type Level } from './deal.ts';
import { dealDaily, dealLevel } from './dealer.ts';
import { numbers } from './index.ts';
import { rules } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import { tools } from './tools.ts';
import { ask } from './view/ask.ts';

export default defineGame({
  rulesVersion: 1,
  rules,
  dealSchema,
  actionSchema,
  dealer: {
    deal: ({ level }, seed) => dealLevel(ask, level as Level, seed),
    daily: (seed) => dealDaily(ask, seed),
    fromLink,
    toLink: ({ cells }) => cells,
    positionLink: ({ position }) => position.cells,
  },
  options: [
    {
      key: 'level',
      label: 'Level',
      initial: 'beginner',
      choices: numbers.modes.map(({ id, label }) => ({
        value: id,
        label,
        note: id === 'classic' ? '1 to 19' : `${SIZES[id as keyof typeof SIZES]} digits`,
      })),
    },
  ],
  variantOfOptions: ({ level }) => level ?? null,
  variantOfDeal: levelOf,
  voice: 'pencil',
  nextStar: () => null,
  // Checking a line plays it through.
  ticks: (action) =>
    (action.type === 'hint' ? action.line : action.type === 'rewind' ? action.found?.line : null)
      ?.length ?? 0,
  Board,
  Cover,
  headline: () => 'Board cleared',
  prompt: 'numbers.prompt',
  touch: [
    ['Tap a digit', 'Select it, or let it go'],
    ['Tap a second digit', 'Pair the two'],
    ['Swipe up or down', 'Scroll a long board'],
  ],
  shortcuts: [
    ...gridKeys('Select a digit'),
    ...Object.values(tools).map(({ keys, label }) => ({ keys, does: label })),
  ],
});
