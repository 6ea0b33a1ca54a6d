// `ratings`: Home and the next puzzle, on devices with few and with many results from Express.
import { catalogue } from '../../src/app/shell/catalogue.ts';
import { seeded } from '../../src/engine/random.ts';
import { backupOf, pastResults } from '../support/history.ts';
import { compareDevices } from './devices.ts';
import { READY } from './lab.ts';

const COUNTS = [2000, 20_000];
/** Both devices have the same days of play, so that only the number of puzzles differs. */
const DAYS = 200;

const screens = [
  { name: 'Home, with its streak', route: '#/', ready: '[data-stat=streak]' },
  { name: 'The next puzzle of Pairs', route: '#/pairs/express', ready: READY.board },
  { name: 'Progress', route: '#/progress', ready: 'figure' },
];

function puzzlesOf(count: number) {
  const random = seeded(count, 'puzzles');
  const days = pastResults(DAYS);
  return Array.from({ length: count }, (_, index) => {
    const like = days[index % days.length];
    const { twists } = catalogue.find(({ id }) => id === like.game).express;
    const twist = twists[random(0, twists.length - 1)].id;
    return {
      ...like,
      id: `puzzle-${index}`,
      origin: { kind: 'express', rating: 1000, difficulty: random(800, 1200), twists: [twist] },
      finishedAt: like.finishedAt - index,
    };
  });
}

export default () =>
  compareDevices(
    'By Express results stored',
    COUNTS,
    (count) => backupOf({ results: puzzlesOf(count) }),
    screens,
  );
