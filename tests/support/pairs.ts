import { seeded } from '../../src/engine/random.ts';
import { chooseTile } from '../../src/games/pairs/computer.ts';
import { dealer } from '../../src/games/pairs/dealer.ts';
import { isMismatch, isOver, rules, tableOf } from '../../src/games/pairs/rules.ts';

/** A perfect memory that always turns a second new tile. It shares no code with the computer. */
function perfect({ cleared, seen, first }) {
  const known = seen.filter(({ tile }) => !cleared[tile] && tile !== first?.tile);
  const match = known.find((one) =>
    (first ? [first] : known).some((other) => other !== one && other.face === one.face),
  );
  const used = new Set([first, ...seen].map((sighting) => sighting?.tile));
  return match?.tile ?? cleared.findIndex((_, tile) => !used.has(tile));
}

/** Plays a deal to its end, alone or as a match. Each player is a strength, or "perfect". */
export function playOut(side, seed, players, starter = 0) {
  const match = players.length === 2 ? { opponent: 'two', players, starter } : null;
  const random = seeded(seed, 'play');
  let state = rules.start({ ...dealer.fromLink(`${side}-${seed}`), match });
  while (!isOver(state)) {
    const player = players[state.seat];
    const table = tableOf(state);
    const tile = player === 'perfect' ? perfect(table) : chooseTile(player, table, random);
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
