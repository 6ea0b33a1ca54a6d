/**
 * Makes a puzzle that can be won by playing it first, on blank digits that all match. The digits
 * that this game pairs must share a kind, and any kind will do.
 */
import { shuffled, type Random } from '../../../engine/random.ts';
import { asGem, clear, CLEARED, isPair, pairsOf, rowOf, type Pair } from '../model/cells.ts';
import { legalPairs, type Puzzle } from '../model/puzzle.ts';

export interface Twists {
  generates: 0 | 1;
  diagonals: boolean;
  gems: boolean;
}

export interface Planting extends Twists {
  /** For each slot, the group of digits that must share a kind. Null where it is cleared. */
  groups: (number | null)[];
  /** Each group's kind, from 1 to 5. */
  kinds: number[];
  /** The slots that show the higher digit of their kind. */
  high: boolean[];
  gemSlots: number[];
  /** The pairs that the game took. */
  pairs: number;
}

const KINDS = [1, 2, 3, 4, 5];

export function plant(outline: boolean[], twists: Twists, random: Random): Planting {
  const size = outline.filter(Boolean).length;
  // A Generate's copy carries the slot of its original.
  let board = outline.map((held, slot) => (held ? slot : null));
  let groups = board;
  const blanks = () => board.map((slot) => (slot === null ? CLEARED : '5')).join('');
  const start = blanks();

  /**
   * Pairs that only an earlier one opens make a chain, which is what there is to discover. Small
   * groups keep the kinds mixed.
   */
  function costOf(origins: Pair): number {
    const [one, other] = origins.map((slot) => groups[slot]);
    const joined = groups.filter((group) => group === one || group === other).length;
    const isOpenAtStart = isPair(start, origins, twists.diagonals);
    return 2 * (one === other ? 1 : joined) + (isOpenAtStart ? 3 : 0);
  }

  const most = twists.gems ? Math.round(size / 4) + 1 : Infinity;
  const generateAt = twists.generates ? random(1, Math.min(most, size >> 1) - 1) : -1;
  const taken: Pair[] = [];
  while (taken.length < most) {
    if (taken.length === generateAt) board = [...board, ...board.filter((slot) => slot !== null)];
    const open = pairsOf(blanks(), Infinity, twists.diagonals);
    if (open.length === 0) break;
    const originsOf = ([first, second]: Pair): Pair => [board[first]!, board[second]!];
    const costs = open.map((pair) => costOf(originsOf(pair)) + random(0, 3));
    const pair = open[costs.indexOf(Math.min(...costs))]!;

    const origins = originsOf(pair);
    const [kept, merged] = origins.map((slot) => groups[slot]);
    groups = groups.map((group) => (group === merged ? kept! : group));
    taken.push(origins);
    const { rows } = clear(blanks(), pair);
    board = board
      .map((origin, slot) => (pair.includes(slot) ? null : origin))
      .filter((_, slot) => !rows.includes(rowOf(slot)));
  }

  // The kinds are dealt in turn, so that no board is all of one or two.
  const order = shuffled(KINDS, random);
  const names = shuffled([...new Set(groups)], random);
  const gemPairs = [taken.at(-1)!, ...shuffled(taken.slice(1, -1), random)];
  return {
    ...twists,
    groups,
    kinds: outline.map((_, group) => order[names.indexOf(group) % KINDS.length] ?? 0),
    high: outline.map(() => random(0, 1) === 1),
    gemSlots: twists.gems
      ? gemPairs.slice(0, Math.ceil(most / 2)).map((pair) => pair[random(0, 1)]!)
      : [],
    pairs: taken.length,
  };
}

/** The same game still wins when two groups swap their kinds. */
export function withKindsSwapped(planting: Planting, random: Random): Planting {
  const { groups, kinds } = planting;
  const held = groups.filter((group) => group !== null);
  const one = held[random(0, held.length - 1)]!;
  const unlike = held.filter((group) => kinds[group] !== kinds[one]);
  const other = unlike.length > 0 ? unlike[random(0, unlike.length - 1)]! : one;
  return { ...planting, kinds: kinds.with(one, kinds[other]!).with(other, kinds[one]!) };
}

/** Swaps tried in thinning out a board's open pairs. */
const THINNING = 25;

/** A board with few pairs in sight can be thought through, by a player and by the search. */
export function thinned(planting: Planting, most: number, random: Random): Planting {
  const openIn = (one: Planting) => legalPairs(puzzleFrom(one)).length;
  let open = openIn(planting);
  for (let swaps = 0; swaps < THINNING && open > most; swaps++) {
    const next = withKindsSwapped(planting, random);
    const count = openIn(next);
    if (count <= open) [planting, open] = [next, count];
  }
  return planting;
}

export function puzzleFrom(planting: Planting): Puzzle {
  const { groups, kinds, high, gemSlots, generates, diagonals, gems, pairs } = planting;
  const cells = groups.map((group, slot) => {
    if (group === null) return CLEARED;
    const digit = high[slot] ? 10 - kinds[group]! : kinds[group]!;
    return gemSlots.includes(slot) ? asGem(digit) : `${digit}`;
  });
  return {
    cells: cells.join(''),
    generates,
    ...(diagonals && { diagonals }),
    ...(gems && { gems, pairs }),
  };
}
