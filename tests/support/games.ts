// The games' modules under Vitest, with their solvers called directly, and samples of what they store.
import { vi } from 'vitest';
import { kindOf } from '../../src/app/round/origins/index.ts';
import { catalogue, findGame } from '../../src/app/shell/catalogue.ts';
import { seeded } from '../../src/engine/random.ts';
import { Ranking } from '../../src/storage/results/ranking.ts';
import { defaultSettings } from '../../src/storage/settings.ts';
import { oneOf, playBot } from './bots.ts';
import { awkwardNames } from './mutate.ts';

const { workers, offered } = vi.hoisted(() => ({ workers: new Map(), offered: [] }));
const fileOf = (address) => /games\/[^?]*/.exec(address)[0];

vi.mock('../../src/platform/worker.ts', () => ({
  answerCalls: (functions) => offered.push(functions),
  connectWorker:
    (address) =>
    async (name, ...args) =>
      workers.get(fileOf(address))[name](...args),
}));
vi.stubGlobal('matchMedia', () => ({ matches: false }));
for (const [path, load] of Object.entries(
  import.meta.glob('../../src/games/*/solver/**/*worker.ts'),
)) {
  await load();
  workers.set(fileOf(path), offered.pop());
}

export const games = Object.fromEntries(
  await Promise.all(
    catalogue.map(async ({ id, load, loadScreens }) => [
      id,
      { ...(await load()).default, ...(await loadScreens()).default },
    ]),
  ),
);

const ranking = new Ranking(findGame, kindOf);

/** What the importer needs from the app. */
export const checkers = {
  loadGame: async (id) => findGame(id) && games[id],
  parseResult: (record) => ranking.parse(record),
};

const free = { kind: 'free' };
const daily = { kind: 'daily', date: '2027-01-01', at: Date.UTC(2027, 0, 1, 8), zone: 60 };

export const sampleScore = (id, random) => ({
  name: oneOf(random, awkwardNames),
  verdict: oneOf(random, ['won', 'lost', 'tied', 'ended']),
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
  const text = dealer.toLink(deal);
  const { byLink } = findGame(id).modeOf(variantOfDeal(deal));
  const duel = { kind: 'duel', code: deal.code, own: 'ada45678', invited: false, waiting: false };
  const round = {
    id: `${id}-${seed}`,
    game: id,
    rulesVersion,
    deal,
    variant: variantOfDeal(deal),
    options,
    origin: byLink ? duel : [free, free, daily, text ? { kind: 'link', text } : free][seed % 4],
    challenges: text && seed % 4 === 3 ? [sampleScore(id, random)] : [],
    repeat: false,
    openedAt: seed,
  };
  return { round, log: actions.map((action, index) => ({ action, activeMs: index * 500 })) };
}

export function sampleResult(seed) {
  const random = seeded(seed);
  const { id, modes } = oneOf(random, catalogue);
  const variant = oneOf(random, modes);
  let score;
  do score = sampleScore(id, random);
  while (!games[id].couldEnd({ ...score, variant: variant.id }));
  return {
    ...score,
    id: `result-${seed}`,
    game: id,
    variant: variant.id,
    ...(variant.tallied && { players: awkwardNames.slice(0, 2) }),
    origin: random(0, 4) ? free : daily,
    challenges: random(0, 3) ? [] : [sampleScore(id, random)],
    ...(!random(0, 2) && { log: [{ action: null, activeMs: seed }] }),
    finishedAt: Date.UTC(2027, 0, 1) + seed,
    zone: 60,
    order: Date.UTC(2027, 0, 1) + seed,
  };
}

export const sampleBackup = async (seed) => ({
  settings: { ...defaultSettings, theme: 'dark', name: awkwardNames[seed % awkwardNames.length] },
  saves: await Promise.all(catalogue.map(({ id }) => sampleSave(id, seed))),
  results: Array.from({ length: 6 }, (_, index) => sampleResult(seed * 10 + index)),
  rides: [
    {
      date: daily.date,
      skipped: ['bugs'],
      rivals: [{ name: 'Bo', rider: 'bo345678', stars: [3, null] }],
    },
  ],
  friends: [
    {
      id: 'bo345678',
      changedAt: daily.at,
      name: 'Bo',
      week: { until: daily.date, stars: { [daily.date]: 9 } },
    },
  ],
  meetings: [{ friend: 'bo345678', on: `flood/${seed}`, lead: 'ahead', at: daily.at }],
  tried: [`flood/${seed}`],
  deleted: [{ id: `gone-${seed}`, game: 'flood', finishedAt: daily.at, order: daily.at }],
  damaged: [{ id: `round/${seed}`, what: 'round', text: '{"deal":' }],
});
