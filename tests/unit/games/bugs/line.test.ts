import { describe, expect, test } from 'vitest';
import { stationCount } from '../../../../src/engine/contract/entry.ts';
import { hash } from '../../../../src/engine/hash.ts';
import { replay } from '../../../../src/engine/replay.ts';
import { pupilOf } from '../../../../src/games/bugs/puzzles/lessons.ts';
import { bugs as entry } from '../../../../src/games/bugs/index.ts';
import { picnicKinds } from '../../../../src/games/bugs/model/creatures.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { foodLeft } from '../../../../src/games/bugs/model/state.ts';
import { distance } from '../../../../src/games/bugs/model/table.ts';
import { castOf } from '../../../../src/games/bugs/model/waves.ts';
import { foodLeftAlone, generate } from '../../../../src/games/bugs/puzzles/generate.ts';
import line from '../../../../src/games/bugs/puzzles/line.ts';
import { specs } from '../../../../src/games/bugs/puzzles/plan.ts';
import { pagesFor } from '../../../../src/games/bugs/screens/help-pages.ts';
import { simulate } from '../../../../src/games/bugs/solver/player.ts';
import { t } from '../../../support/messages.ts';
import { runUntil } from './tables.ts';

const numbers = Array.from({ length: stationCount(entry.line) }, (_, at) => at + 1);
const stations = await Promise.all(numbers.map((number) => line.deal(number)));
const starsOf = (state) => entry.modeOf('station').stars(rules.outcome(state));

function logOf({ state, moves }) {
  const log = [];
  let now = 0;
  for (const { tick, action } of [...moves, { tick: state.tick }]) {
    if (tick > now) log.push({ action: { type: 'wait', ticks: tick - now } });
    if (action) log.push({ action });
    now = tick;
  }
  return log;
}

test('the stations never change', () => {
  expect(
    stations.map((deal) => hash(JSON.stringify(deal)).toString(36)).join(' '),
  ).toMatchInlineSnapshot(
    `"14h4hgu 1ctga4x 1lhiqtn cp2g70 2y39ph zrwcox tg7nih lkadd4 o7z2je as8ox8 1vm45t6 1mi49ol cv344y 1rjtm1k eet704 z5ntuo skmfo6 qvrg8y 6g61xi bg4yg0 1teby13 6d8421 1yqdb5q 12p34w7 caui6n gf1omz 1w5ejms 1qd2dn9 1b7u77c 1c1opf9"`,
  );
});

test('the generator writes what is committed', () => {
  expect(specs).toHaveLength(stations.length);
  expect(generate(specs[2], 3)).toEqual(stations[2]);
}, 30_000);

describe.each(numbers)('station %i', (number) => {
  const deal = stations[number - 1];

  test('has a three-star solution of 30 to 45 seconds, and doing nothing loses', () => {
    let attempt = 0;
    let play;
    do play = simulate(deal, 300, attempt++);
    while (foodLeft(play.state) < 5 && attempt < 4);
    const end = replay(rules, deal, logOf(play));
    expect(starsOf(end)).toBe(3);
    expect(end.tick / 60).toBeGreaterThanOrEqual(30);
    expect(deal.seconds).toBeLessThanOrEqual(45);
    expect(foodLeftAlone(deal)).toBe(0);
  });

  test('lets no bug in near a plate, and no two plates touch', () => {
    const gaps = (places) =>
      places.flatMap((place) => deal.plates.map((plate) => distance(place, plate)));
    expect(Math.min(...gaps(deal.waves.arrivals.map(([, , x, y]) => ({ x, y }))))).toBeGreaterThan(
      220,
    );
    expect(Math.min(...gaps(deal.plates).filter(Boolean))).toBeGreaterThan(74);
  });
});

test('the slowest simulated player passes the whole Garden', () => {
  const stars = stations.slice(0, 10).map((deal) => starsOf(simulate(deal, 700, 9).state));
  expect(Math.min(...stars)).toBeGreaterThan(0);
});

test('no table is laid like the one before it', () => {
  for (const at of numbers.slice(0, -1))
    expect(stations[at].plates).not.toEqual(stations[at - 1].plates);
});

test('each new creature is introduced alone, with a lesson, a pointer and the first page of Rules', () => {
  const met = new Set(picnicKinds);
  const introduced = [];
  for (const deal of stations) {
    const fresh = castOf(deal).filter((kind) => !met.has(kind));
    if (fresh.length === 0) continue;
    const [kind] = fresh;
    expect(fresh).toEqual([deal.lesson]);
    const { arrivals } = deal.waves;
    const [debut] = arrivals.find(([, one]) => one === kind);
    expect(arrivals.filter(([tick]) => Math.abs(tick - debut) < 180)).toHaveLength(1);

    const solo = {
      ...deal,
      waves: { ...deal.waves, arrivals: arrivals.filter(([tick]) => tick >= debut) },
    };
    expect(pupilOf(runUntil(rules.start(solo), ({ bugs }) => bugs.length > 0)).kind).toBe(kind);
    introduced.push(t(pagesFor(deal)[0].title));
    met.add(kind);
  }
  expect(introduced).toEqual([
    'Beetle',
    'Fly',
    'Red ants',
    'Butterfly',
    'Thief',
    'Firefly',
    'Caterpillar',
    'The queen',
  ]);
});

test('the swatter is taught where it first appears, and Rules leads with it', () => {
  const first = stations.find(({ swatter }) => swatter);
  expect([first.lesson, t(pagesFor(first)[0].title)]).toEqual(['swatter', 'Swatter']);
});
