import type { Player } from '../../support/player.ts';
import { button, expect, radio, stat, status } from '../../support/test.ts';

/** Notes each number as it appears, since a busy machine can miss a showing of 1.7 seconds. */
export const watchNumbers = (page) =>
  page.evaluate(`{
    const note = () => {
      const number = document.querySelector('[data-stat=number]')?.textContent.trim();
      if (number) globalThis.lastNumber = number;
    };
    globalThis.numberWatcher ??= new MutationObserver(note);
    numberWatcher.observe(document.body, { childList: true, subtree: true });
    note();
  }`);

export const lastNumber = (page): Promise<string> => page.evaluate('globalThis.lastNumber ?? ""');

const available = (page, name) =>
  button(page, name).and(page.locator(':not([aria-disabled=true])'));

/** Waits out a showing, until the keypad takes digits or offers Next. */
export const keypadAwake = (page) =>
  expect(available(page, '0').or(available(page, 'Next'))).toBeVisible();

async function press(page, name, input) {
  if (input === 'touch') await button(page, name).tap();
  else
    await page.keyboard.press(
      { Delete: 'Backspace', Submit: 'Enter', Next: 'Enter' }[name] ?? name,
    );
}

export async function answer(page, digits, input = 'touch') {
  for (const name of [...digits, 'Submit']) await press(page, name, input);
}

/** From any position, to empty slots. The number is null if it went by unseen. */
async function reachEmptySlots(page, input) {
  await keypadAwake(page);
  if (await button(page, 'Next').isVisible()) await press(page, 'Next', input);
  await expect(available(page, '0')).toBeVisible();
  while (await available(page, 'Delete').isVisible()) await press(page, 'Delete', input);
  const level = Number(await stat(page, 'level').textContent());
  const number = await lastNumber(page);
  return { level, number: number.length === level ? number : null };
}

async function passGate(page, input) {
  await expect(stat(page, 'level')).toBeVisible();
  await watchNumbers(page);
  const gate = button(page, '(Start|Continue)');
  if (await gate.isVisible()) await (input === 'touch' ? gate.tap() : gate.press('Enter'));
  await keypadAwake(page);
}

export const recall: Player = {
  id: 'recall',
  name: 'Recall',
  link: 'fresh-123456',
  largest: 'growing-123456',

  async choose(page) {
    await radio(page, 'Fresh').check();
  },

  ready: (page) => passGate(page, 'touch'),

  /** Wins a level. Where the number went by unseen, as before a reload, it types or deletes a digit. */
  async move(page) {
    await keypadAwake(page);
    const typing = await available(page, 'Delete').isVisible();
    const { number } = await reachEmptySlots(page, 'touch');
    if (number) await answer(page, number);
    else if (!typing) await press(page, '1', 'touch');
  },

  async position(page) {
    const figures = [stat(page, 'level'), stat(page, 'score')];
    const [level, score] = await Promise.all(figures.map((figure) => figure.textContent()));
    return {
      level,
      score,
      typed: /Last typed: (\d)/.exec(await status(page).textContent())?.[1] ?? null,
    };
  },

  async finish(page, input) {
    await passGate(page, input);
    // No number begins with a zero, so zeros are wrong in every mode.
    const { level } = await reachEmptySlots(page, input);
    await answer(page, '0'.repeat(level), input);
    await expect(page.getByRole('dialog')).toBeVisible();
  },
};
