import { t } from '../../support/messages.ts';
import type { Player } from '../../support/player.ts';
import { inARow } from '../../support/taps.ts';
import { button, expect, radio, stat, status } from '../../support/test.ts';

/** Notes each number as it is announced, since a busy machine can miss a showing of 1.7 seconds. */
export const watchNumbers = (page) =>
  page.evaluate(`{
    const note = () => {
      const number = document.querySelector('[data-stat=number]')?.ariaLabel?.replace(/\\D/g, '');
      if (number) globalThis.lastNumber = number;
    };
    globalThis.numberWatcher ??= new MutationObserver(note);
    numberWatcher.observe(document.body, { childList: true, attributes: true, subtree: true });
    note();
  }`);

export const lastNumber = (page): Promise<string> => page.evaluate('globalThis.lastNumber ?? ""');

const commands = {
  delete: { name: 'recall.key.delete', press: 'Backspace' },
  submit: { name: 'recall.key.submit', press: 'Enter' },
  next: { name: 'recall.key.next', press: 'Enter' },
  ready: { name: 'recall.key.ready', press: 'Enter' },
};

/** A digit's key, or one of the commands'. */
export const key = (page, which: string) =>
  which in commands
    ? button(page, t(commands[which].name))
    : page.getByRole('button', { name: new RegExp(`^${which}(,|$)`) });

const available = (page, which) => key(page, which).and(page.locator(':not([aria-disabled=true])'));

const awake = (page) => available(page, '1').or(available(page, 'next'));

/** Waits out a showing, until the keypad takes digits or offers Next. */
export const keypadAwake = (page) => expect(awake(page)).toBeVisible();

async function press(page, which, input, tap = inARow()) {
  if (input === 'touch') await tap(key(page, which));
  else await page.keyboard.press(commands[which]?.press ?? which);
}

export async function answer(page, digits, input = 'touch') {
  const tap = inARow();
  for (const which of [...digits, 'submit']) await press(page, which, input, tap);
}

const levelOn = async (page) => Number(await stat(page, 'level').textContent());

/** Presses Ready until the keypad wakes, which a board with a change takes twice. */
export async function endShowing(page) {
  await expect(async () => {
    // Sent straight to the button, since a tap could land after the showing has run out.
    await key(page, 'ready').evaluateAll((buttons) => buttons[0]?.click());
    expect(await awake(page).isVisible()).toBe(true);
  }).toPass({ intervals: [20, 50, 100] });
}

/** From any position, to empty slots. The number is null if it went by unseen. */
async function reachEmptySlots(page, input) {
  await endShowing(page);
  if (await key(page, 'next').isVisible()) await press(page, 'next', input);
  await endShowing(page);
  while (await available(page, 'delete').isVisible()) await press(page, 'delete', input);
  const level = await levelOn(page);
  const number = await lastNumber(page);
  return { level, number: number.length === level ? number : null };
}

export async function passGate(page, input = 'touch') {
  await expect(stat(page, 'level')).toBeVisible();
  await watchNumbers(page);
  const gate = button(page, t('play.start')).or(button(page, t('common.continue')));
  if (await gate.isVisible()) await (input === 'touch' ? gate.tap() : gate.press('Enter'));
}

/** The digit that the status line says was typed last. It says so even while the round waits. */
export function lastTyped(words: string, level: number): string | null {
  const lefts = Array.from({ length: level }, (_, left) => left);
  const says = (digit) => lefts.some((left) => words.includes(t('recall.typed', { digit, left })));
  return [...'0123456789'].find(says) ?? null;
}

export const recall: Player = {
  id: 'recall',
  get name() {
    return t('recall.name');
  },
  link: 'fresh-123456',
  largest: 'growing-123456',

  async choose(page) {
    await radio(page, t('recall.fresh')).check();
  },

  async ready(page) {
    await passGate(page);
    await endShowing(page);
  },

  /** Answers a number. Where that went by unseen, as before a reload, it types or deletes a digit. */
  async move(page) {
    await endShowing(page);
    const typing = await available(page, 'delete').isVisible();
    const { number } = await reachEmptySlots(page, 'touch');
    if (number) await answer(page, number);
    else if (!typing) await press(page, '1', 'touch');
  },

  async position(page) {
    const level = await levelOn(page);
    const score = await stat(page, 'score').textContent();
    return { level, score, typed: lastTyped(await status(page).textContent(), level) };
  },

  async finish(page, input) {
    await passGate(page, input);
    const ticket = page.getByRole('dialog');
    do {
      await reachEmptySlots(page, input);
      // No number begins with a zero, so zeros are wrong in every order. Places have no zero.
      const digit = (await available(page, '0').isVisible()) ? '0' : '1';
      while (!(await available(page, 'submit').isVisible())) await press(page, digit, input);
      await press(page, 'submit', input);
      await expect(ticket.or(key(page, 'next'))).toBeVisible();
    } while (!(await ticket.isVisible()));
  },
};
