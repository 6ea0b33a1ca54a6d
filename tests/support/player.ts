import type { Page } from '@playwright/test';
import { t } from './messages.ts';
import { button, expect } from './test.ts';

/**
 * Plays one game through what a person sees. Each game has one in `tests/e2e/players`, and the
 * tests that cover all games (saving, faults, keyboard, screenshots) are written against this.
 */
export interface Player {
  id: string;
  name: string;
  /** Link text of a small deal that `finish` can end quickly, with a result that would rank. */
  link: string;
  /** Link text of the largest starting board. */
  largest: string;
  /** On the main menu: picks options for a quick round of a kind that ranks. Does not start it. */
  choose(page: Page): Promise<void>;
  /** On the playing screen: presses Start or Continue if it waits, until a move can be made. */
  ready(page: Page): Promise<void>;
  /** Makes one move by touch that changes `position`. The first four never end the round. */
  move(page: Page): Promise<void>;
  /** What a reload must bring back, as plain data. It works while the round waits, too. */
  position(page: Page): Promise<unknown>;
  /** Plays on, from any deal or position, until the result opens. */
  finish(page: Page, input: 'touch' | 'keyboard'): Promise<void>;
}

/** Starts a quick round from the game's main menu, and waits until a move can be made. */
export async function startRound(page: Page, player: Player) {
  await page.goto(`#/${player.id}`);
  await player.choose(page);
  await button(page, t('play.start')).tap();
  await expect(page).toHaveURL(/\/play$/);
  await player.ready(page);
}

/** Goes through the practice tiles that a newcomer gets beside the board. */
export async function learnBasicRule(page: Page) {
  const step = button(page, t('primer.try'));
  await expect(step).toBeVisible();
  while (await step.isVisible()) await step.press('Enter');
  await expect(page.getByText(t('primer.done'))).toBeVisible();
  await expect(page.getByText(t('primer.done'))).toBeHidden();
}
