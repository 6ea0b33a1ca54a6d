import { expect, test } from 'vitest';
import { stationCount } from '../../../../src/engine/contract/entry.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { teach } from '../../../../src/games/flood/board/lessons.ts';
import { colourName } from '../../../../src/games/flood/board/palette.ts';
import { flood } from '../../../../src/games/flood/index.ts';
import { colourAt, movesToWin, regionOf } from '../../../../src/games/flood/model/board.ts';
import { boardNow, rules } from '../../../../src/games/flood/model/rules.ts';
import { twistsOf } from '../../../../src/games/flood/model/twists.ts';
import { square } from '../../../../src/games/flood/model/chart.ts';
import { generate, withoutEachTwist } from '../../../../src/games/flood/puzzles/generate.ts';
import line from '../../../../src/games/flood/puzzles/line.ts';
import { greedWins } from '../../../../src/games/flood/solver/greed.ts';
import { movesOver, PLAYERS } from '../../../../src/games/flood/solver/players.ts';
import { solve } from '../../../../src/games/flood/solver/solve.ts';
import { mean } from '../../../bench/report.ts';
import { t } from '../../../support/messages.ts';
import { after } from './support.ts';

const stations = await Promise.all(
  Array.from({ length: stationCount(flood.line) }, (_, at) => line.deal(at + 1)),
);
const zones = flood.line.zones.map((_, zone) => stations.slice(10 * zone, 10 * zone + 10));

test('the 60 stations never change', () => {
  expect(new Set(stations.map(({ board }) => board)).size).toBe(60);
  expect(hash(JSON.stringify(stations))).toMatchInlineSnapshot(`2388238129`);
});

test('each station’s solution is the optimum and earns three stars, and par leaves room for one', () => {
  for (const deal of stations) {
    expect(solve(deal.board, deal)).toHaveLength(deal.solution.length);
    expect(flood.modeOf(deal.variant).stars(rules.outcome(after(deal, deal.solution)))).toBe(3);
    expect(deal.par).toBeGreaterThanOrEqual(deal.solution.length + 2);
  }
});

test('each zone has its own twist and no other, and the last combines them', () => {
  const idsOf = (deal) => twistsOf(deal).map(({ id }) => id);
  const inZone = (zone) => [...new Set(zones[zone].map((deal) => idsOf(deal).join()))];
  expect([0, 1, 2, 3, 4].map(inZone)).toEqual([
    [''],
    ['water'],
    ['springs'],
    ['tunnels', 'water,tunnels'],
    ['passengers'],
  ]);
  for (const deal of zones[5]) expect(twistsOf(deal).length).toBeGreaterThan(1);
});

test('past the first three stations, greedy play misses the optimum however it breaks ties', () => {
  for (const deal of stations.slice(3)) {
    expect(greedWins(deal, deal.solution.length, true), deal.board).toBe(false);
  }
});

test('without any one of a station’s twists, the best solution would be another', () => {
  for (const deal of stations.slice(10)) {
    const best = deal.solution.length;
    const plainer = withoutEachTwist(deal);
    expect(plainer.length).toBeGreaterThan(0);
    for (const [board, twists] of plainer) {
      // There is none when the twist was the only way to part of the board.
      const other = solve(board, twists) ?? [];
      expect([other.length, movesToWin(deal.board, other, deal)]).not.toContain(best);
    }
  }
});

test.each(['careless', 'careful'])(
  'for a %s player, difficulty climbs within a zone and eases at the start of the next',
  (name) => {
    const overs = zones.map((zone) =>
      zone.map((deal) => mean(movesOver(deal, PLAYERS[name], 60, 7))),
    );
    for (const [zone, over] of overs.entries()) {
      const [early, middle, late] = [over.slice(0, 3), over.slice(3, 7), over.slice(7)].map(mean);
      expect(early).toBeLessThan(middle);
      expect(middle).toBeLessThan(late);
      if (zone > 0) expect(over[0]).toBeLessThan(overs[zone - 1].at(-1) - 0.5);
    }
  },
);

test('each zone opens with a sentence and a pointer', () => {
  for (const [deal] of zones) {
    const { text, tap, rings = [] } = teach(rules.start(deal), 3);
    expect(text).toMatch(/^[A-Z].*\.$/);
    expect(tap ?? rings[0]).toEqual(expect.any(Number));
  }
});

test('a lesson’s hand only ever points at a best move', () => {
  let pointed = 0;
  for (const deal of stations.filter(({ lesson }) => lesson)) {
    for (const move of deal.solution.keys()) {
      const played = deal.solution.slice(0, move);
      const state = after(deal, played);
      const { tap } = teach(state, 3) ?? {};
      if (tap === undefined) continue;
      pointed++;
      const next = after(deal, [...played, colourAt(boardNow(state), tap)]);
      expect(solve(boardNow(next), deal)).toHaveLength(deal.solution.length - move - 1);
    }
  }
  expect(pointed).toBeGreaterThan(6);
});

test('the first lesson names the colour to tap, and carries on after a wrong one', () => {
  const [deal] = stations;
  const colour = colourName(deal.solution[0]);
  expect(teach(rules.start(deal), 3).text).toBe(t('flood.lesson.start', { colour }));
  const wrong = 3 - deal.solution[0] - colourAt(deal.board, 0);
  expect(teach(after(deal, [wrong]), 3)).toEqual({ text: t('flood.lesson.goOn') });
});

test.each([
  ['greed', 'flood.lesson.far', (deal) => [deal.board.length - 1]],
  ['islands', 'flood.lesson.islands', (deal) => [deal.board.length >> 1]],
  ['tunnels', 'flood.lesson.tunnels', (deal) => deal.tunnels.flat()],
] as const)('the %s lesson goes once its cells are flooded', (lesson, key, cellsOf) => {
  const deal = stations.find((one) => one.lesson === lesson);
  const states = [...deal.solution.keys()].map((move) =>
    after(deal, deal.solution.slice(0, move + 1)),
  );
  expect([rules.start(deal), ...states].map((state) => teach(state, 3)?.text)).toContain(t(key));
  for (const state of states) {
    const done = cellsOf(deal).every((cell) => regionOf(boardNow(state), deal).has(cell));
    expect(teach(state, 3) === undefined).toBe(done);
  }
});

test('the lessons of springs go once they are joined or have spread to every corner', () => {
  for (const deal of stations.filter(({ lesson }) => ['springs', 'middle'].includes(lesson))) {
    expect(teach(after(deal, deal.solution.slice(0, 1)), 3)).toBeDefined();
    expect(teach(after(deal, deal.solution), 3)).toBeUndefined();
  }
});

test('three stars are not promised once they are out of reach', () => {
  const start = rules.start(stations.find(({ lesson }) => lesson === 'stars'));
  expect(teach(start, 3).text).toBe(t('flood.lesson.stars', { best: 5 }));
  expect(teach(start, 2)).toBeUndefined();
});

test('a spec and a seed give one board, and a spec that no board meets gives none', () => {
  const spec = { chart: square(5), colours: 4, spare: 2, best: [6, 7] as const };
  expect(generate(spec, 1)).toEqual(generate(spec, 1));
  expect(generate(spec, 1).board).not.toBe(generate(spec, 2).board);
  expect(generate({ ...spec, chart: 'S#. #.. ..#' }, 1)).toBeNull();
});
