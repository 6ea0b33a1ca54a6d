// A round's log as the letters and digits of a link's `log=`. See docs/formats.md.
import type { Game } from './contract/game.ts';
import { read } from './parse.ts';
import { Refusal } from './refusal.ts';
import { actionsOf, advance, type Entry } from './replay.ts';

/** A number is written in base 31, lowest digit first. The second half says that another follows. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const BASE = DIGITS.length / 2;
const MOST_DIGITS = 6;

/** The time before a move is a number of steps, squared: short times are exact, and long ones short. */
const STEP_MS = 20;
const msOf = (steps: number) => STEP_MS * steps * steps;

/** The longest wait that one action of a game with its own clock may hold. */
const WAIT_MS = 2000;

/** It bounds the work of one replay: a quarter of an hour of Tap Tap Bug. */
const MOST_TICKS = 54_000;

function textOf(number: number): string {
  const [digit, rest] = [number % BASE, Math.floor(number / BASE)];
  return rest ? DIGITS[BASE + digit] + textOf(rest) : DIGITS[digit]!;
}

/** Interruptions are left out where they change nothing. */
export function writeLog(game: Game, deal: unknown, log: readonly Entry[]): string {
  const { rules, moveCode } = game;
  const regrouped = moveCode.regroup?.(actionsOf(log), WAIT_MS);
  const numbers: number[] = [];
  let state = rules.start(deal);
  let written = 0;
  for (const { action, activeMs } of regrouped?.map((one) => ({ action: one, activeMs: 0 })) ??
    log) {
    const before = state;
    state = advance(rules, state, action);
    if (action === null && state === before) continue;
    const [first = -1, ...rest] = action === null ? [] : moveCode.write(action, before);
    numbers.push(first + 1, ...rest);
    if (game.clockMs) continue;
    // Rounded down, and what is left over goes to the next move, so that errors do not add up.
    const steps = Math.floor(Math.sqrt(Math.max(0, activeMs - written) / STEP_MS));
    written += msOf(steps);
    numbers.push(steps);
  }
  return numbers.map(textOf).join('');
}

export interface Replayed {
  log: Entry[];
  state: unknown;
  /** The least and the most that the round's time can have been. */
  ms: [number, number];
}

/** Reads a log and replays it on a deal. Throws a `Refusal` for one that the rules would not make. */
export function readLog(game: Game, deal: unknown, text: string): Replayed {
  const unsound = new Refusal('link.badLog');
  let at = 0;
  function next(place = 0): number {
    const digit = DIGITS.indexOf(text[at++] ?? '?');
    if (digit < 0 || place === MOST_DIGITS) throw unsound;
    return digit < BASE ? digit : digit - BASE + BASE * next(place + 1);
  }
  function nextAction(): unknown {
    const waiting = [next() - 1];
    if (waiting[0]! < 0) return null;
    const found = game.moveCode.read(() => waiting.pop() ?? next());
    const action = read(game.actionSchema, found);
    if (action === null) throw unsound;
    return action;
  }

  const log: Entry[] = [];
  let state = game.rules.start(deal);
  let [activeMs, slackMs, ticks] = [0, 0, 0];
  while (at < text.length) {
    const action = nextAction();
    ticks += action === null ? 0 : (game.ticks?.(action) ?? 0);
    if (ticks > MOST_TICKS) throw unsound;
    state = advance(game.rules, state, action);
    if (state === null) throw unsound;
    if (game.clockMs) activeMs = game.clockMs(state);
    else {
      const steps = next();
      activeMs += msOf(steps);
      slackMs = msOf(steps + 1) - msOf(steps);
    }
    log.push({ action, activeMs });
  }
  return { log, state, ms: [activeMs, activeMs + slackMs] };
}
