import { phrase } from '../../messages/phrase.ts';
import { defineGame } from '../../ui/game-module.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './Board.svelte';
import { loadStation } from './board/later.svelte.ts';
import { withoutGems } from './cells.ts';
import { askDaily } from './daily/ask.ts';
import { fromLink, SIZES } from './deal.ts';
import { dealDaily, dealFairly } from './dealer.ts';
import type { Level } from './levels.ts';
import { migrations } from './migrations.ts';
import { modes } from './modes.ts';
import { rules } from './rules.ts';
import { actionSchema, dealSchema } from './schema.ts';
import { tools } from './tools.ts';
import { twistsOf } from './twists.ts';

const noteOf = (level: Level) =>
  level === 'classic'
    ? 'pages.numbers.level.classic'
    : phrase('pages.numbers.level.digits', { digits: SIZES[level] });

export default defineGame({
  rulesVersion: 2,
  migrations,
  rules,
  dealSchema,
  actionSchema,
  dealer: {
    async deal({ level }, seed) {
      const { ask } = await import('./view/ask.ts');
      return dealFairly(ask, level as Level, seed);
    },
    daily: (seed) => dealDaily(askDaily, seed),
    fromLink,
    toLink: ({ cells }) => withoutGems(cells),
    positionLink: ({ position }) => withoutGems(position.cells),
  },
  options: [
    {
      key: 'level',
      label: 'pages.numbers.level',
      initial: 'beginner',
      choices: modes.map(({ id, label }) => ({ value: id, label, note: noteOf(id as Level) })),
    },
  ],
  variantOfOptions: ({ level }) => level ?? null,
  variantOfDeal: ({ level }) => level,
  // Checking a solution plays it through.
  ticks: (action) =>
    ('line' in action ? (action.line?.length ?? 0) : 0) +
    ('found' in action ? (action.found?.line.length ?? 0) : 0),
  Board,
  twistsOf,
  prepare: async ({ scored }) => scored || loadStation(),
  voice: 'pencil',
  prompt: 'numbers.prompt',
  shortcuts: [
    ...gridKeys('pages.numbers.keys.pick'),
    ...Object.values(tools).map(({ keys, label }) => ({ keys, does: label })),
  ],
});
