// Data that version 1.0.0 made must open for good. If one of these fails, fix the app, not the test.
import { drawn } from '../support/bug-watch.ts';
import { fixturePath, installFixture, readFixture } from '../support/released.ts';
import { button, cellContents, dialog, expect, radio, stat, test } from '../support/test.ts';
import { bugs } from './players/bugs.ts';
import { readBoard } from './players/flood.ts';
import { board } from './players/numbers.ts';
import { tile } from './players/pairs.ts';
import { answer, lastNumber, recall } from './players/recall.ts';

const main = (page) => page.getByRole('main');

async function expectStats(page, stats) {
  for (const [name, value] of Object.entries(stats)) {
    await expect(stat(page, name)).toHaveText(`${value}`);
  }
}

const sources = {
  database: (page, errors) => installFixture(page, errors, 1),

  async backup(page) {
    await page.goto('#/settings');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Import backup').tap();
    await (await chooser).setFiles(fixturePath(1, 'backup'));
    await expect(dialog(page)).toContainText('8 results, 7 paused games, 1 set-aside record');
    await button(dialog(page), 'Import').tap();
    await expect(main(page)).toContainText('Imported 8 results');
  },
};

for (const [source, load] of Object.entries(sources)) {
  test.describe(`a version 1 ${source}`, () => {
    test.beforeEach(({ page, errors }) => load(page, errors));

    test('has each game’s paused round where it was left', async ({ page }) => {
      await page.goto('./#/flood/play');
      await expectStats(page, { moves: 2, par: 9, best: 8 });
      expect(await readBoard(page)).toBe('444123045501244442541034314011532212');
      await expect(main(page)).toContainText('Hint: play Pink.');

      await page.goto('./#/numbers/play');
      await expectStats(page, { score: 35, digits: 30, generates: 1 });
      await expect
        .poll(() => board(page))
        .toBe('4000846006061050000006010460900000000000802484666156146982');

      await page.goto('./#/pairs/play');
      await expectStats(page, { 'score-1': 1, 'score-2': 2 });
      await expect(main(page)).toContainText('Ada’s turn.');
      expect((await cellContents(page)).join()).toBe(
        'cleared,cleared,gray 4,hidden,hidden,hidden,cleared,cleared,' +
          'hidden,hidden,cleared,hidden,hidden,cleared,hidden,hidden',
      );

      await page.goto('./#/bugs/play');
      await expectStats(page, { time: 4, score: 10, food: 5, multiplier: 1 });

      // The number was 9205, to be typed backward, and the 5 is in.
      await page.goto('./#/recall/play');
      await expectStats(page, { level: 4, score: 3 });
      await recall.ready(page);
      await answer(page, '029');
      await expectStats(page, { score: 4 });
    });

    test('lists its unfinished daily and challenge on Home', async ({ page }) => {
      await page.goto('./#/');
      await page.getByRole('button', { name: 'Resume Pairs · Daily, 25 Dec' }).tap();
      await expectStats(page, { moves: 1, score: 0 });
      expect(await cellContents(page)).toEqual(['blue 4', ...Array(35).fill('hidden')]);

      await page.goto('./#/');
      await page.getByRole('button', { name: 'Resume Flood · From Zoë' }).tap();
      await expectStats(page, { moves: 1, par: 11, best: 10 });
      expect(await readBoard(page)).toBe('000050252505340251515405200033322434');
      await expect(main(page)).toContainText('Zoë reports 10 moves, perfect in 0:01');
    });

    test('has its leaderboards, tally and settings', async ({ page }) => {
      for (const [id, variant, rows] of [
        ['flood', '6×6', [/Zoë.*10 moves, perfect.*0:01/s]],
        ['numbers', 'Beginner', [/100% #1 & co.*62 points, 1\sGenerate.*0:03/s]],
        ['recall', 'Fresh', [/مريم.*2 digits.*0:09/s, /Unnamed.*1 digit.*Daily, 25 Dec/s]],
        ['bugs', 'Level 1', [/小明.*8 points, no food left.*0:12/s]],
        ['pairs', 'Solo 4×4', [/<b>Al<\/b>.*12 turns.*0:01/s]],
      ]) {
        await page.goto(`./#/${id}/scores`);
        await radio(page, variant).check();
        await expect(page.getByRole('listitem')).toHaveText(rows);
      }
      const tally = page.getByRole('row', { name: 'Ada against Bo' });
      await expect(tally.getByRole('cell')).toHaveText(['0', '0', '1']);

      for (const [id, results] of Object.entries({
        flood: 2,
        numbers: 1,
        pairs: 2,
        recall: 2,
        bugs: 1,
      })) {
        await page.goto(`./#/progress/${id}`);
        await expect(page.getByRole('button', { name: /^Delete / })).toHaveCount(results);
      }
      await page.getByRole('listitem').getByRole('link').tap();
      await expect(dialog(page)).toContainText('8 points');

      await page.goto('./#/settings');
      await expect(radio(page, 'Dark')).toBeChecked();
      await expect(page.getByLabel('Symbols on colours')).not.toBeChecked();
      await expect(page.getByLabel('Vibration')).not.toBeChecked();
      await page.goto('./#/numbers');
      await expect(radio(page, 'Expert')).toBeChecked();
    });
  });
}

test.describe('a version 1 link opens its deal', () => {
  async function paste(page, name, toBeat?) {
    await page.goto('#/');
    await button(page, 'Open a challenge').tap();
    await page.getByRole('textbox').fill(readFixture(1, 'links')[name]);
    await button(dialog(page), 'Open').tap();
    if (toBeat) await expect(main(page)).toContainText(`To beat: ${toBeat}`);
  }

  test('in Flood', async ({ page }) => {
    await paste(page, 'flood', 'Zoë reports 10 moves, perfect in 0:01');
    await expectStats(page, { par: 11, best: 10 });
    expect(await readBoard(page)).toBe('400050252505340251515405200033322434');
  });

  test('in Numbers, from the start or from mid-game', async ({ page }) => {
    await paste(page, 'numbers', '100% #1 & co reports 62 points, 1 Generate in 0:03');
    expect(await board(page)).toBe('95568976431719558558');
    await paste(page, 'numbers, in mid-game');
    await expect
      .poll(() => board(page))
      .toBe('4000846006061050000006010460900000000000802484666156146982');
  });

  test('in Pairs', async ({ page }) => {
    await paste(page, 'pairs', '<b>Al</b> reports 12 turns in 0:01');
    const faces = [];
    // Only the first tile of a turn stays up however slow the machine is.
    for (const index of [0, 5, 15]) {
      await tile(page, index).tap();
      faces.push((await cellContents(page))[index]);
      await tile(page, 2).tap();
    }
    expect(faces).toEqual(['green 1', 'purple 3', 'gray 2']);
  });

  test('in Recall', async ({ page }) => {
    await paste(page, 'recall', 'مريم reports 2 digits in 0:09');
    await recall.ready(page);
    await recall.move(page);
    await recall.move(page);
    await button(page, 'Next').tap();
    await expect.poll(() => lastNumber(page)).toBe('598');
  });

  test('in Tap Tap Bug', async ({ page }) => {
    await paste(page, 'bugs', '小明 reports 8 points, no food left in 0:12');
    await bugs.ready(page);
    const { foods } = await drawn(page);
    expect(foods.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)).toEqual([
      '332,497',
      '58,505',
      '217,405',
      '343,345',
      '165,529',
    ]);
  });
});
