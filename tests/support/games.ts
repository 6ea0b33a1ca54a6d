// The games' modules under Vitest, with their solvers called directly, and samples of what they store.
import { vi } from 'vitest';
import { catalogue, findGame } from '../../src/app/catalogue.ts';
import { seeded } from '../../src/engine/random.ts';
import { Ranking } from '../../src/storage/results/ranking.ts';
import { defaultSettings } from '../../src/storage/settings.ts';
import { oneOf, playBot } from './bots.ts';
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
  await Promise.all(
    catalogue.map(async ({ id, load, loadScreens }) => [
      id,
      { ...(await load()).default, ...(await loadScreens()).default },
    ]),
  ),
);

const ranking = new Ranking(findGame);

/** What the importer needs from the app. */
export const checkers = {
  loadGame: async (id) => findGame(id) && games[id],
  parseResult: (record) => ranking.parse(record),
};

const free = { kind: 'free' };
const daily = { kind: 'daily', date: '2027-01-01', at: Date.UTC(2027, 0, 1, 8), zone: 60 };

export const sampleScore = (id, random) => ({
  name: oneOf(random, awkwardNames),
  verdict: oneOf(random, ['won', 'lost']),
  facts: Object.fromEntries(findGame(id).facts.map((fact) => [fact, random(0, 40)])),
  assisted: !random(0, 3),
  activeMs: random(0, 600_000),
});

/**
 * An unfinished round with random options, after up to `tries` actions of its game's bot. One seed
 * in four gives a daily, and another a linked round with a challenge.
 */
export async function sampleSave(id, seed, tries = 120) {
  const { options: menu, dealer, rules, rulesVersion, variantOfDeal } = games[id];
  const random = seeded(seed, id);
  const options = Object.fromEntries(
    menu.map(({ key, choices }, index) => [
      key,
      choices ? oneOf(random, choices).value : awkwardNames[(seed + index) % awkwardNames.length],
    ]),
  );
  const deal = await dealer.deal(options, seed);
  const { actions, state } = playBot(id, rules, rules.start(deal), random, tries);
  if (rules.outcome(state)) actions.pop();
  const round = {
    id: `${id}-${seed}`,
    game: id,
    rulesVersion,
    deal,
    variant: variantOfDeal(deal),
    options,
    origin: [free, free, daily, { kind: 'link', text: dealer.toLink(deal) }][seed % 4],
    challenges: seed % 4 === 3 ? [sampleScore(id, random)] : [],
    repeat: false,
    openedAt: seed,
  };
  return { round, log: actions.map((action, index) => ({ action, activeMs: index * 500 })) };
}

export function sampleResult(seed) {
  const random = seeded(seed);
  const { id, modes } = oneOf(random, catalogue);
  const variant = oneOf(random, modes);
  return {
    ...sampleScore(id, random),
    id: `result-${seed}`,
    game: id,
    variant: variant.id,
    ...(variant.tallied && { players: awkwardNames.slice(0, 2) }),
    origin: random(0, 4) ? free : daily,
    challenges: random(0, 3) ? [] : [sampleScore(id, random)],
    ...(!random(0, 2) && { log: [{ action: null, activeMs: seed }] }),
    finishedAt: Date.UTC(2027, 0, 1) + seed,
  };
}

export const sampleBackup = async (seed) => ({
  settings: { ...defaultSettings, theme: 'dark', name: awkwardNames[seed % awkwardNames.length] },
  saves: await Promise.all(catalogue.map(({ id }) => sampleSave(id, seed))),
  results: Array.from({ length: 6 }, (_, index) => sampleResult(seed * 10 + index)),
  rides: [{ date: daily.date, skipped: ['bugs'], rivals: [{ name: 'Bo', stars: [3, null] }] }],
  tried: [`flood/${seed}`],
  damaged: [{ id: `round/${seed}`, what: 'round', text: '{"deal":' }],
});
