// What each release stored, as kept in tests/fixtures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from './dump.ts';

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

/** A screen's figures and cells, by their public names. */
export const figuresAndCells = (page) =>
  page.evaluate(() => ({
    figures: [...document.querySelectorAll('[data-stat]')]
      .map((one) => `${one.dataset.stat} ${one.textContent.trim()}`)
      .sort(),
    cells: [...document.querySelectorAll('[role=gridcell]')]
      .map((cell) => cell.ariaLabel.replace(/^.*?: /, ''))
      .join(';'),
  }));
