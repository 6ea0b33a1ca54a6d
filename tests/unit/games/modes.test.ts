import { expect, test } from 'vitest';
import { catalogue } from '../../../src/app/shell/catalogue.ts';
import { starsOf } from '../../../src/engine/contract/mode.ts';
import '../../support/messages.ts';

// A backup can name any mode, and a plain object has a `constructor` without being given one.
test.each(catalogue)('$id judges a result of an unknown mode, whatever its name', async (game) => {
  const { nextStar } = await import(`../../../src/games/${game.id}/screens/ticket.ts`);
  const facts = Object.fromEntries(game.facts.map((fact) => [fact, 4]));
  const judged = (variant: string) => {
    const ending = { variant, verdict: 'won', facts, assisted: false } as const;
    expect(game.modeOf(variant).id).toBe(variant);
    return [starsOf(game, ending), nextStar(ending)];
  };
  expect(judged('constructor')).toEqual(judged('later'));
});
