// Five players who remember in another way than the ladder does. They count items instead of weighing
// digits, are better at some tasks than at others, and have good and bad moments.
import { hash } from '../../../src/engine/hash.ts';
import { twistsOf } from '../../../src/games/recall/board/lessons.ts';
import { recall } from '../../../src/games/recall/index.ts';
import { chunksOf } from '../../../src/games/recall/model/deal.ts';
import { questionsOf, rules } from '../../../src/games/recall/model/rules.ts';
import { drawTurn } from '../../../src/games/recall/model/turns.ts';

export { dealPuzzle as deal } from '../../../src/games/recall/puzzles/express.ts';
export const entry = recall;

/** How far a memory strays from its capacity: by task, by puzzle, and by question. */
const STRAY = { task: 0.05, puzzle: 0.08, question: 0.17 };
const ORDER_COST = { shown: 0.92, sorted: 1.1, reversed: 1.22 };
const TRAIN_ITEMS = { platform: 1.5, bigPlatform: 2.1, hour: 1.6, time: 2.1 };

function itemsInChunk({ kind, size }) {
  if (kind === 'run') return 2;
  if (kind === 'year' || kind === 'time') return 2.8;
  if (kind === 'repeat' || kind === 'mirror') return size / 2 + 0.7;
  return size * ({ steps: 1.1, leaps: 1.25 }[kind] ?? 1);
}

function itemsFor({ deal, board, turn }, question) {
  if (!board) {
    const items = chunksOf(deal)[turn].reduce((sum, chunk) => sum + itemsInChunk(chunk), 0);
    return items * ORDER_COST[deal.order] + (deal.pace.digitMs < 600 ? 1 : 0);
  }
  const items =
    (board.trains.length + (board.change ? 0.5 : 0)) * TRAIN_ITEMS[deal.numbers.listing];
  return board.asked[question] === board.change?.train ? items - 2 : items;
}

/** Roughly a normal draw, with a deviation of 1. */
const wobble = (random) => (random(-100, 100) + random(-100, 100) + random(-100, 100)) / 100;

const player = (name: string, capacity: number) => ({
  name,
  play(deal, random) {
    const talent = (hash(`${name}/${twistsOf(deal)[0]?.id}`) % 3) - 1;
    const today = capacity * (1 + STRAY.task * talent + STRAY.puzzle * wobble(random));
    let state = rules.start(deal);
    while (!rules.outcome(state)) {
      state = rules.step(rules.step(state, 'show'), 'hide');
      const typed = questionsOf(state).flatMap(({ answer }, question) => {
        const holds = itemsFor(state, question) <= today * (1 + STRAY.question * wobble(random));
        return [...answer].map((digit) => (holds ? Number(digit) : random(1, 9)));
      });
      state = [...typed, 'submit'].reduce(rules.step, state);
    }
    return recall.modeOf('express').stars(rules.outcome(state));
  },
});

export const players = [5, 6, 7, 8.5, 10.5].map((items) => player(`${items} items`, items));

/** What a player sees of the first three turns, which every puzzle has. */
export const identityOf = (deal) =>
  JSON.stringify([0, 1, 2].map((turn) => drawTurn(deal, turn, 0)));
