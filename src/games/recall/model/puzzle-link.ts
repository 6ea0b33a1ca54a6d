/**
 * An Express puzzle as link text: its seed, display and order, pace, and then its numbers or boards.
 * Such as `7-gs-1000-700-a3a2_y4a1_a3a3` or `7-gs-1500-700-pnc-32_42_43`.
 */
import { read } from '../../../engine/parse.ts';
import { Refusal } from '../../../engine/refusal.ts';
import {
  chunksOf,
  questionsOn,
  timetableOf,
  type Chunk,
  type Deal,
  type Timetable,
} from './deal.ts';
import { dealSchema, MOST } from './schema.ts';

const LONGEST_TEXT = 200;
const MOST_DIGITS = 24;
/** Nobody can read a digit, or hear it, in less. */
const LEAST_DIGIT_MS = 250;

type Letters<Name extends string> = Record<Name, string>;

const DISPLAYS: Letters<Deal['display']> = { grouped: 'g', unbroken: 'u', beats: 'b', keys: 'k' };
const ORDERS: Letters<Deal['order']> = { shown: 's', reversed: 'r', sorted: 'o' };
const LISTINGS: Letters<Timetable['listing']> = {
  platform: 'p',
  bigPlatform: 'b',
  hour: 'h',
  time: 't',
};
const ASKS: Letters<Timetable['asks']> = { number: 'n', place: 'p' };
const KINDS: Letters<Chunk['kind']> = {
  any: 'a',
  distinct: 'd',
  year: 'y',
  time: 't',
  run: 'r',
  repeat: 'e',
  mirror: 'm',
  steps: 's',
  leaps: 'l',
};

function unsound(): never {
  throw new Refusal('recall.link.unsound');
}

const nameOf = <Name extends string>(letters: Letters<Name>, letter: string | undefined): Name =>
  (Object.keys(letters) as Name[]).find((name) => letters[name] === letter) ?? unsound();

function numbersText(deal: Deal): string | undefined {
  const timetable = timetableOf(deal);
  if (!timetable) {
    return chunksOf(deal)
      ?.map((chunks) => chunks.map(({ kind, size }) => KINDS[kind] + size).join(''))
      .join('_');
  }
  const { listing, asks, change, boards } = timetable;
  const sizes = boards.map(({ trains, asked }) => `${trains}${asked}`).join('_');
  return `${LISTINGS[listing]}${ASKS[asks]}${change ? 'c' : ''}-${sizes}`;
}

export function toPuzzleLink(deal: Deal): string | null {
  const { mode, seed, display, order, pace } = deal;
  const numbers = numbersText(deal);
  if (mode !== 'express' || !numbers) return null;
  return [seed, DISPLAYS[display] + ORDERS[order], pace.leadMs, pace.digitMs, numbers].join('-');
}

function readNumbers(text: string): Chunk[][] {
  const numbers = text.split('_').map((number) => {
    if (!/^([a-z]\d)+$/.test(number)) unsound();
    return number
      .match(/../g)!
      .map(([kind, size]) => ({ kind: nameOf(KINDS, kind), size: Number(size) }));
  });
  const isLong = (chunks: Chunk[]) =>
    chunks.length > MOST.chunks || chunks.reduce((sum, { size }) => sum + size, 0) > MOST_DIGITS;
  if (numbers.length > MOST.turns || numbers.some(isLong)) {
    throw new Refusal('recall.link.manyNumbers', { numbers: MOST.turns, digits: MOST_DIGITS });
  }
  return numbers;
}

function readTimetable(text: string): Timetable {
  const [, listing, asks, change, sizes] = /^(.)(.)(c?)-(\d\d(?:_\d\d)*)$/.exec(text) ?? unsound();
  const boards = sizes!
    .split('_')
    .map(([trains, asked]) => ({ trains: Number(trains), asked: Number(asked) }));
  const timetable = {
    listing: nameOf(LISTINGS, listing),
    asks: nameOf(ASKS, asks),
    change: change === 'c',
    boards,
  };
  const { turns, trains, questions } = MOST;
  const isCrowded = boards.some((board) => board.trains > trains);
  if (boards.length > turns || isCrowded || questionsOn(timetable) > questions) {
    throw new Refusal('recall.link.manyTrains', { boards: turns, trains, questions });
  }
  if (boards.some((board) => board.asked > board.trains)) throw new Refusal('recall.link.unshown');
  return timetable;
}

export function fromPuzzleLink(text: string): Deal {
  if (text.length > LONGEST_TEXT) throw new Refusal('link.long');
  const [, seed, display, order, leadMs, digitMs, rest] =
    /^(\d+)-(.)(.)-(\d+)-(\d+)-(.+)$/.exec(text) ?? unsound();
  const numbers = rest!.includes('-') ? readTimetable(rest!) : readNumbers(rest!);
  if (Number(digitMs) < LEAST_DIGIT_MS) throw new Refusal('recall.link.quick');
  const deal = read(dealSchema, {
    mode: 'express',
    seed: Number(seed),
    relaxed: false,
    pace: { leadMs: Number(leadMs), digitMs: Number(digitMs) },
    order: nameOf(ORDERS, order),
    display: nameOf(DISPLAYS, display),
    numbers,
  });
  return deal ?? unsound();
}
