// What the fault tests do as a player would.
import type { Page } from '@playwright/test';
import { solve } from '../../../src/games/flood/solver/solve.ts';
import { exportBackup as download } from '../../support/history.ts';
import type { Player } from '../../support/player.ts';
import { button, expect } from '../../support/test.ts';
import { flood, play } from '../players/flood.ts';

export const linkOf = ({ id, link }: Player) => `#/${id}/deal/1/${link}`;

export const alert = (page: Page, text: string | RegExp) =>
  page.getByRole('alert').filter({ hasText: text });

export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true });

export const continueButton = (page: Page) => page.getByRole('button', { name: /^Continue/ });

/** Makes a move, and returns the position that it leads to. */
export async function move(page: Page, player: Player) {
  await player.ready(page);
  const before = await player.position(page);
  await player.move(page);
  const after = await player.position(page);
  expect(after).not.toEqual(before);
  return after;
}

/** Opens the player's small deal and makes a move. Returns the position. */
export async function begin(page: Page, player: Player, site = '') {
  await page.goto(site + linkOf(player));
  return move(page, player);
}

/** As `begin`, but a timed round is left waiting for Continue, where it cannot run out. */
export async function beginAndWait(page: Page, player: Player) {
  const position = await begin(page, player);
  await page.reload();
  await expectPosition(page, player, position);
  return position;
}

/** Plays Flood's small deal until one move would win it. Returns that move's colour. */
export async function almostWin(page: Page) {
  const colours = solve(flood.link);
  await page.goto(linkOf(flood));
  await play(page, colours.slice(0, -1));
  return colours.at(-1);
}

/** What a page is told when its app comes back to the front. */
export const resumeApp = (page: Page) =>
  page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

export const expectPosition = (page: Page, player: Player, position: unknown) =>
  expect.poll(() => player.position(page)).toEqual(position);

/** Leaves for the main menu, which shows Continue only once the round's writes have had their turn. */
export async function pause(page: Page) {
  await button(page, 'Pause').tap();
  await expect(button(page, 'Quit game')).toBeVisible();
}

/** Another tab finds this position, so it is in storage and not just in the first tab's memory. */
export async function expectStored(page: Page, player: Player, position: unknown) {
  const other = await page.context().newPage();
  await other.goto(new URL(`#/${player.id}/play`, page.url()).href);
  await expectPosition(other, player, position);
  await other.close();
}

export async function exportBackup(page: Page) {
  await page.goto(new URL('#/settings', page.url()).href);
  return JSON.parse(await download(page));
}

/** For `site.drop`: the built files whose names start so. */
export const chunk = (name: string) => (file: string) => file.startsWith(`assets/${name}-`);
