// The games' modules under Vitest, with their solvers called directly, and samples of what they store.
import { vi } from 'vitest';
import { catalogue, findGame } from '../../src/app/catalogue.ts';
import { seeded } from '../../src/engine/random.ts';
import { advance } from '../../src/engine/replay.ts';
import { Results } from '../../src/storage/results.ts';
import { defaultSettings } from '../../src/storage/settings.ts';
import { awkwardNames } from './mutate.ts';

vi.mock('../../src/platform/worker.ts', () => {
  const functions = {};
  return {
    answerCalls: (offered) => Object.assign(functions, offered),
    connectWorker:
      () =>
      async (name, ...args) =>
        functions[name](...args),
  };
});
vi.stubGlobal('matchMedia', () => ({ matches: false }));
import.meta.glob('../../src/games/*/worker.ts', { eager: true });

export const games = Object.fromEntries(
  await Promise.all(catalogue.map(async ({ id, load }) => [id, (await load()).default])),
);

const results = new Results(null, null, null, findGame);

/** What the importer needs from the app. */
export const checkers = {
  loadGame: async (id) => findGame(id) && { game: games[id], name: findGame(id).name },
  parseResult: (record) => results.parse(record),
};

const pick = (random, ...choices) => choices[random(0, choices.length - 1)];

/** By game: an action that a player might try, allowed or not. */
export const guesses = {
  flood: (random) =>
    pick(random, { type: 'undo' }, ...Array(4).fill({ type: 'paint', colour: random(0, 5) })),
  numbers: (random) =>
    random(0, 9)
      ? { type: 'pick', slot: random(0, 24) }
      : { type: pick(random, 'generate', 'undo', 'fifth', 'shuffle', 'hint', 'rewind') },
  pairs: (random) => ({
    type: pick(random, 'pick', 'pick', 'computer', 'hide'),
    tile: random(0, 35),
  }),
  recall: (random) => pick(random, 'show', 'hide', 'delete', 'submit', random(0, 9)),
  bugs: (random) =>
    pick(
      random,
      { type: 'wait', ticks: random(1, 30) },
      { type: 'miss' },
      { type: 'squash', ids: [random(0, 4)] },
    ),
};

/** An unfinished round with random options, after up to `tries` random actions. */
export async function sampleSave(id, seed, tries = 40) {
  const game = games[id];
  const random = seeded(seed);
  const options = Object.fromEntries(
    game.options.map(({ key, choices }, index) => [
      key,
      choices ? pick(random, ...choices).value : awkwardNames[(seed + index) % awkwardNames.length],
    ]),
  );
  const deal = await game.dealer.deal(options, seed);
  const log = [];
  let state = game.rules.start(deal);
  for (let tried = 0; tried < tries; tried++) {
    const action = random(0, 15) ? guesses[id](random) : null;
    const next = advance(game.rules, state, action);
    if (!next || game.rules.outcome(next)) continue;
    state = next;
    log.push({ action, activeMs: tried * 500 });
  }
  const variant = game.variantOfDeal(deal);
  const round = {
    id: `${id}-${seed}`,
    game: id,
    rulesVersion: 1,
    deal,
    variant,
    options,
    repeat: false,
    openedAt: seed,
  };
  return { round, log };
}

export function sampleResult(seed) {
  const random = seeded(seed);
  const { id, variants, facts } = pick(random, ...catalogue);
  const variant = pick(random, ...variants);
  return {
    name: pick(random, ...awkwardNames),
    verdict: pick(random, 'won', 'lost'),
    facts: Object.fromEntries(facts.map((fact) => [fact, random(0, 40)])),
    assisted: !random(0, 3),
    activeMs: random(0, 600_000),
    id: `result-${seed}`,
    game: id,
    variant: variant.id,
    ...(variant.match && { players: awkwardNames.slice(0, 2) }),
    ...(!random(0, 4) && { daily: { date: '2027-01-01', at: Date.UTC(2027, 0, 1, 8), zone: 60 } }),
    finishedAt: Date.UTC(2027, 0, 1) + seed,
  };
}

export const sampleBackup = async (seed) => ({
  settings: { ...defaultSettings, theme: 'dark', name: awkwardNames[seed % awkwardNames.length] },
  saves: await Promise.all(catalogue.map(({ id }) => sampleSave(id, seed))),
  results: Array.from({ length: 6 }, (_, index) => sampleResult(seed * 10 + index)),
  tried: [`flood/${seed}`],
  damaged: [{ id: `round/${seed}`, what: 'round', text: '{"deal":' }],
});
