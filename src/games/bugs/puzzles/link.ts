// The text of a `/deal/2/` link: an Express puzzle, one number to a character. docs/games/bugs.md
// gives the format.
import * as v from 'valibot';
import { Refusal } from '../../../engine/refusal.ts';
import { bugKinds } from '../model/creatures.ts';
import { SECOND, settings, type Deal } from '../model/deal.ts';
import { EXPRESS } from '../model/levels.ts';
import { dealSchema } from '../model/schema.ts';
import { foodKinds } from '../model/table.ts';
import { canKeepAll } from '../solver/flawless.ts';
import { doorsOf } from './layouts.ts';
import { isSoundTable, PLATE_GRID } from './plates.ts';
import { arrivalsOf, squadsOf, type Squad } from './squads.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const MAX_DIGIT = DIGITS.length - 1;

/** Speeds are written in steps of this many units a second. */
export const SPEED_STEP = 5;

const MAX_LENGTH = 1000;
const MAX_ARRIVALS = 400;

export function toPuzzleLink(deal: Deal): string | null {
  const { level, seed, seconds, setting, swatter = 0, plates, speeds, waves } = deal;
  if (level !== EXPRESS || waves.type !== 'composed') return null;
  const numbers = [
    ...[seed, seconds!, settings.indexOf(setting), swatter],
    ...plates.flatMap(({ x, y }) => [x / PLATE_GRID, y / PLATE_GRID]),
    ...bugKinds.map((kind) => (speeds[kind] ?? 0) / SPEED_STEP),
  ];
  let now = 0;
  for (const squad of squadsOf(waves.arrivals, doorsOf(plates), MAX_DIGIT)) {
    const { beat, kind, count, gap, door, stride } = squad;
    // A wait that is too long for one digit is bridged by squads of nobody.
    for (; beat - now > MAX_DIGIT; now += MAX_DIGIT) numbers.push(MAX_DIGIT, 0, 0, 0, 0, 0);
    numbers.push(beat - now, bugKinds.indexOf(kind), count, gap, door, stride);
    now = beat;
  }
  const digits = numbers.map((number) => DIGITS[number]);
  return digits.includes(undefined) ? null : digits.join('');
}

const unsound = () => new Refusal('bugs.link.unsound');
const tooLarge = () => new Refusal('bugs.link.large', { most: MAX_ARRIVALS });

function decode(text: string): Deal {
  let at = 0;
  /** The next digit, which must be there and be under `limit`. */
  function next(limit = DIGITS.length): number {
    const digit = DIGITS.indexOf(text[at++] ?? '?');
    if (digit < 0 || digit >= limit) throw unsound();
    return digit;
  }

  const [seed, seconds, setting, swatter] = [next(), next(), next(settings.length), next()];
  const plates = foodKinds.map(() => ({ x: next() * PLATE_GRID, y: next() * PLATE_GRID }));
  if (!isSoundTable(plates)) throw unsound();
  const speeds = bugKinds.map((kind) => [kind, next() * SPEED_STEP] as const);
  const doors = doorsOf(plates);
  const squads: Squad[] = [];
  for (let beat = 0; at < text.length;) {
    beat += next();
    const [kind, count, gap] = [bugKinds[next(bugKinds.length)]!, next(), next()];
    squads.push({ beat, kind, count, gap, door: next(doors.length), stride: next(doors.length) });
  }
  const arrivals = arrivalsOf(squads, doors);
  if (arrivals.length > MAX_ARRIVALS) throw tooLarge();
  if (arrivals.some(([tick]) => tick >= seconds * SECOND)) throw unsound();
  return {
    level: EXPRESS,
    seed,
    seconds,
    speeds: Object.fromEntries(speeds.filter(([, speed]) => speed)),
    waves: { type: 'composed', arrivals },
    plates,
    topMultiplier: 1,
    setting: settings[setting]!,
    ...(swatter > 0 && { swatter }),
  };
}

export function fromPuzzleLink(text: string): Deal {
  if (text.length > MAX_LENGTH) throw tooLarge();
  const deal = decode(text);
  if (!v.is(dealSchema, deal)) throw unsound();
  if (!canKeepAll(deal)) throw new Refusal('bugs.link.unwinnable');
  return deal;
}
