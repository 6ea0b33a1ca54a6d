// `npm run bench -- pairs [GAMES]`: the strengths against each other, and perfect memory alone.
import { sides } from '../../src/games/pairs/rules.ts';
import { playOut, tally } from '../support/pairs.ts';
import { mean, printTable } from './report.ts';

const meetings = [
  ['normal', 'easy'],
  ['master', 'normal'],
  ['master', 'perfect'],
];

export default async function (args) {
  const games = Number(args[0] ?? 4000);
  if (!Number.isInteger(games) || games < 1) {
    throw new Error(`The number of games must be a whole number above 0, not "${args[0]}".`);
  }
  const percent = (amount) => ((100 * amount) / games).toFixed(1);
  const bySide = (measure) =>
    Object.fromEntries(sides.map((side) => [`${side}×${side}`, measure(side)]));

  printTable(
    `Won / tied / lost, in % of ${games} games a cell, starts alternating ` +
      `(standard error at most ${(50 / Math.sqrt(games)).toFixed(1)})`,
    meetings.map((players) => ({
      Match: players.join(' v '),
      ...bySide((side) =>
        Object.values(tally(side, players, games))
          .map(percent)
          .join(' / '),
      ),
    })),
  );

  const turnsAlone = (side) =>
    Array.from({ length: games }, (_, seed) => playOut(side, seed, ['perfect']).turns);
  printTable(`Solo, mean of ${games} games a cell`, [
    { Player: 'perfect, turns', ...bySide((side) => mean(turnsAlone(side))) },
  ]);
}
