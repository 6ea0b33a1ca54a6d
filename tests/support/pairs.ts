import { starsOf } from '../../src/engine/contract/mode.ts';
import { seeded } from '../../src/engine/random.ts';
import { pairs } from '../../src/games/pairs/index.ts';
import { asMatch, dealer } from '../../src/games/pairs/model/dealer.ts';
import { isMismatch, isOver, rules, viewOf } from '../../src/games/pairs/model/rules.ts';
import line from '../../src/games/pairs/puzzles/line.ts';
import { habitOf } from '../../src/games/pairs/model/habit.ts';
import { chooseTile } from '../../src/games/pairs/solver/computer.ts';
import { simulate } from '../../src/games/pairs/solver/simulation.ts';

/** A perfect memory that always turns a second new tile. It shares no code with the computer. */
function perfect({ cleared, seen, up: [first] }) {
  const known = seen.filter(({ tile }) => !cleared[tile] && tile !== first?.tile);
  const match = known.find((one) =>
    (first ? [first] : known).some((other) => other !== one && other.face === one.face),
  );
  const used = new Set([first, ...seen].map((sighting) => sighting?.tile));
  return match?.tile ?? cleared.findIndex((_, tile) => !used.has(tile));
}

/** Plays a deal to its end, alone or as a match. Each player is a strength, or "perfect". */
export function playOut(side, seed, players, starter = 0) {
  const solo = dealer.fromLink(`${side}-${seed}`);
  const random = seeded(seed, 'play');
  let state = rules.start(players.length === 2 ? asMatch(solo, 'two', players, starter) : solo);
  while (!isOver(state)) {
    const player = players[state.seat];
    const view = viewOf(state);
    const tile =
      player === 'perfect' ? perfect(view) : chooseTile(habitOf(player, side * side), view, random);
    state = rules.step(state, { type: 'pick', tile });
    if (isMismatch(state)) state = rules.step(state, { type: 'hide' });
  }
  return state;
}

/** How the first player fares over so many games, starts alternating. */
export function tally(side, players, games) {
  const verdicts = { won: 0, tied: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    verdicts[rules.outcome(playOut(side, seed, players, seed % 2)).verdict]++;
  }
  return verdicts;
}

/** The share of tries at a station that earn at least one, two and three stars. */
export function starShares(station, capacity, games, firstSeed = 0) {
  const earned = Array.from({ length: games }, (_, game) => {
    const { state } = simulate(line.deal(station, firstSeed + game), capacity);
    return starsOf(pairs, { ...rules.outcome(state), variant: state.deal.variant });
  });
  return [1, 2, 3].map((least) => earned.filter((stars) => stars >= least).length / games);
}
