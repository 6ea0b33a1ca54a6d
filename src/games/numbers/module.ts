import { defineGame } from '../../engine/contract/module.ts';
import { phrase } from '../../messages/phrase.ts';
import { gridKeys } from '../../ui/grid.ts';
import Board from './board/Board.svelte';
import { primer } from './board/primer.ts';
import { withoutGems } from './model/cells.ts';
import { fromLink, SIZES } from './model/deal.ts';
import { dealDaily, dealFairly, dealPuzzleLink } from './model/dealer.ts';
import type { Level } from './model/levels.ts';
import { couldEnd } from './model/endings.ts';
import { migrations } from './model/migrations.ts';
import { modes } from './model/modes.ts';
import { prospect } from './model/prospect.ts';
import { toPuzzleLink } from './model/puzzle-link.ts';
import { rules } from './model/rules.ts';
import { actionSchema, dealSchema } from './model/schema.ts';
import { moveCode, progress } from './model/sharing.ts';
import { tools } from './model/tools.ts';
import { twistsOf } from './model/twists.ts';
import { ask, askAhead } from './solver/ask.ts';

const noteOf = (level: Level) =>
  level === 'classic'
    ? 'numbers.level.classic'
    : phrase('numbers.level.digits', { digits: SIZES[level] });

export default defineGame({
  rulesVersion: 2,
  migrations,
  rules,
  stop: (weekday, seed) => askAhead('stop', weekday, seed),
  express: {
    deal: (request) => askAhead('expressPuzzle', request),
    secondLook: (deal, actions) => askAhead('secondLook', deal, actions),
  },
  prospect,
  progress,
  moveCode,
  primer,
  couldEnd,
  dealSchema,
  actionSchema,
  dealer: {
    async deal({ level }, seed) {
      return dealFairly(ask, level as Level, seed);
    },
    daily: (seed) => dealDaily(ask, seed),
    fromLink,
    toPuzzleLink,
    fromPuzzleLink: (text) => dealPuzzleLink(ask, text),
    toLink: ({ cells }) => withoutGems(cells),
    positionLink: ({ position }) => withoutGems(position.cells),
  },
  options: [
    {
      key: 'level',
      label: 'numbers.level',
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
  voice: 'pencil',
  prompt: 'numbers.prompt',
  shortcuts: [
    ...gridKeys('numbers.keys.pick'),
    ...Object.values(tools).map(({ keys, label }) => ({ keys, does: label })),
  ],
});
