// What must be the same after an interruption as before it.
import { expect } from '@playwright/test';

/** Recall's status tells how far an answer has got, even while the board waits. */
export const typed = ({ status }) => (/Last typed/.test(status) ? status : null);

/** By game. Where a timer or a search plays on by itself, the board may be ahead, never behind. */
const boards = {
  flood(before, after) {
    if (before.status.startsWith('The computer is thinking')) return;
    // A duel by link first shows the board as it was before the friend's move.
    if ('score-2' in before.stats) return expect(after.cells).toEqual(before.cells);
    expect([after.cells, after.stats]).toEqual([before.cells, before.stats]);
  },

  numbers(before, after) {
    // Of a long board, only the rows near the screen are in the page.
    expect(after.cells).not.toEqual({});
    expect({ ...before.cells, ...after.cells }).toEqual({ ...after.cells, ...before.cells });
    expect({ ...after.stats, score: 0 }).toEqual({ ...before.stats, score: 0 });
    if (!('score' in before.stats)) return;
    const score = Number(before.stats.score);
    const afterLateHint = Math.max(0, score - 3);
    expect([score, afterLateHint]).toContain(Number(after.stats.score));
  },

  pairs(before, after, route) {
    const faces = Object.values(before.cells).filter((one) => !/^(hidden|cleared)/.test(one));
    // A mismatch turns back by itself, and so do the faces of a station's glimpse.
    const playsOn = before.frozen || faces.length > 1 || /line|ride|express|guest/.test(route);
    if (!playsOn) return boards.flood(before, after);
    const cleared = Object.entries(before.cells).filter(([, content]) => content === 'cleared');
    expect(after.cells).toMatchObject(Object.fromEntries(cleared));
    for (const stat of Object.keys(before.stats).filter((name) => /^(score|moves)/.test(name))) {
      expect(Number(after.stats[stat])).toBeGreaterThanOrEqual(Number(before.stats[stat]));
    }
  },

  recall(before, after) {
    const position = (board) => [board.stats.level, board.stats.score, typed(board)];
    expect(position(after)).toEqual(position(before));
  },

  bugs({ stats: before }, { stats: after }) {
    expect(after.score).toBe(before.score);
    const countsUp = 'multiplier' in before;
    expect((before.time - after.time) * (countsUp ? 1 : -1), 'seconds lost').toBeLessThanOrEqual(1);
  },
};

/** Every round and result that was stored is still there, and so is the screen that was showing. */
export function expectKept(before, after) {
  const ids = (records) => records.map(({ id }) => id);
  expect(after.stored.results).toEqual(expect.arrayContaining(before.stored.results));
  const finished = ids(after.stored.results);
  const paused = ids(after.stored.rounds);
  expect([...paused, ...finished]).toEqual(expect.arrayContaining(ids(before.stored.rounds)));
  const unfinishedMoves = before.stored.moves.filter(({ round }) => !finished.includes(round));
  const moves = new Set(after.stored.moves.map((move) => JSON.stringify(move)));
  expect(unfinishedMoves.filter((move) => !moves.has(JSON.stringify(move)))).toEqual([]);

  const newResults = finished.length - before.stored.results.length;
  if (before.sight.ended) {
    expect(after.sight.route).toBe(before.sight.route);
    return expect(newResults).toBe(before.hadEnded ? 0 : 1);
  }
  const { game, route } = before.sight;
  // The clock, or the computer, can end a round at the last moment.
  const { board } = before.sight;
  const runsOn =
    board && (['bugs', 'pairs'].includes(game) || board.status.startsWith('The computer'));
  if (newResults === 1 && runsOn) return;

  expect(newResults).toBe(0);
  expect([after.sight.route, after.sight.heading]).toEqual([
    before.sight.route,
    before.sight.heading,
  ]);
  if (board) boards[game](board, after.sight.board, route);
}
