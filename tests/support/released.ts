// What each release stored, as kept in tests/fixtures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from './dump.ts';
import { importBackup } from './history.ts';
import { expect } from './test.ts';

export const fixturePath = (version: number, name: string) =>
  join(import.meta.dirname, `../fixtures/v${version}`, `${name}.json`);

export const readFixture = (version: number, name: string) =>
  JSON.parse(readFileSync(fixturePath(version, name), 'utf8'));

/** Gives an empty profile the database and settings that a release left behind. */
export async function installFixture(page, errors, version: number) {
  // A page of the app's origin that does not run the app. It names no icon of its own.
  errors.allow(/favicon\.ico/);
  await page.goto('favicon.svg');
  await createDatabase(page, readFixture(version, 'database'));
  await page.evaluate(
    (items) => void Object.assign(localStorage, items),
    readFixture(version, 'local-storage'),
  );
}

/** The two ways in which a format's data reaches a profile. */
export const sourcesOf = (version: number) => ({
  database: (page, errors) => installFixture(page, errors, version),
  backup: (page) => importBackup(page, readFileSync(fixturePath(version, 'backup'))),
});

/**
 * A screen's figures and cells, by their public names. A puzzle of Numbers leaves out the cleared columns
 * at its sides, and more puzzles do so than in release 2. So they are put back unless `released` lacks them too.
 */
export async function figuresAndCells(page, released?: string) {
  const { figures, rows, isNumbers } = await page.evaluate(() => ({
    figures: [...document.querySelectorAll('[data-stat]')]
      .map((one) => `${one.dataset.stat} ${one.textContent.trim()}`)
      .sort(),
    rows: [...document.querySelectorAll('[role=row]')].map((row) =>
      [...row.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel),
    ),
    isNumbers: document.querySelector('[role=grid]')?.ariaLabel.includes('Numbers'),
  }));
  const cellsOf = (isWhole) =>
    rows
      .flatMap((labels) => {
        const side = Array(isWhole ? /column (\d+)/.exec(labels[0])[1] - 1 : 0).fill('cleared');
        return [...side, ...labels.map((label) => label.replace(/^.*?: /, '')), ...side];
      })
      .join(';');
  return { figures, cells: cellsOf(isNumbers && cellsOf(false) !== released) };
}

/** Opens a route, which must show what a fixture says that it did. */
export async function expectScreen(page, route, { says, ...shown }) {
  await page.goto(`./${route}`);
  await expect.poll(() => figuresAndCells(page, shown.cells), { message: route }).toEqual(shown);
  if (says) await expect(page.locator('body')).toContainText(says);
}
