// The browser tests' players need Playwright, which cannot drive these browsers.
import { WIDTH } from '../../src/games/bugs/model/table.ts';
import { drawn, inkAt, watchTable } from '../support/bug-watch.ts';
import { until } from '../support/until.ts';
import type { Screen } from './screen.ts';

interface Moves {
  /** What to choose in the main menu. */
  options: string[];
  /** Selects what a move changes and a reload must bring back. */
  position: string;
  /** Waits until a move can be made. */
  ready(screen: Screen): Promise<unknown>;
  move(screen: Screen): Promise<unknown>;
}

const CELL = '[role=gridcell]';
const onGrid = { position: `${CELL}, [data-stat]`, ready: (screen) => screen.find(CELL) };

/** How far ahead of a bug to aim, in turn: the busier the machine, the later a tap lands. */
const LEADS = [14, 40, 14, 80];

async function swat(screen: Screen, lead: number) {
  const box = await screen.evaluate(() => {
    const { x, y, width } = document.querySelector('[role=img] canvas').getBoundingClientRect();
    return { x, y, width };
  });
  const bug = (await drawn(screen)).bugs.at(-1);
  const scale = box.width / WIDTH;
  if (bug?.y > 0) await screen.click(box.x + bug.x * scale, box.y + (bug.y + lead) * scale);
  await screen.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(0)))),
  );
  return (await screen.texts('[data-stat=score]'))[0] !== '0';
}

export const moves: Record<string, Moves> = {
  flood: {
    ...onGrid,
    options: ['12×12'],
    async move(screen) {
      const corner = async () => (await screen.texts(CELL))[0];
      const before = await corner();
      // The current colour is inert, so this finds one of the two.
      await screen.press('(Pink|Yellow)');
      // The cells get their new names a frame after the figures have changed.
      await until('the corner to be renamed', async () => (await corner()) !== before);
    },
  },
  numbers: { ...onGrid, options: ['Intermediate'], move: (screen) => screen.press('Generate') },
  pairs: { ...onGrid, options: ['Solo', '6×6'], move: (screen) => screen.tap(CELL) },
  recall: {
    options: ['Fresh'],
    position: '[aria-label^="Your answer"]',
    ready: (screen) => screen.find('button', '0'),
    move: (screen) => screen.press('7'),
  },
  bugs: {
    options: ['Level 1'],
    position: '[data-stat=score]',
    async ready(screen) {
      await watchTable(screen);
      await screen.find('[aria-label^="Picnic table"] canvas');
      await until('a food to be painted', async () => {
        const [food] = (await drawn(screen)).foods;
        return food && (await inkAt(screen, food)) === 1;
      });
    },
    move(screen) {
      let tries = 0;
      return until('a tap to squash a bug', () => swat(screen, LEADS[tries++ % LEADS.length]));
    },
  },
};
