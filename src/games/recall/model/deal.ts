/** What a round of Recall is made of. All of its difficulty is here, and none is in the rules. */

/** The modes of free play. */
export const modes = ['growing', 'fresh', 'backward'] as const;
export type FreeMode = (typeof modes)[number];

/** The order in which the digits are typed back. */
export const orders = ['shown', 'reversed', 'sorted'] as const;
export type Order = (typeof orders)[number];

/** A number shows in its groups, with no gaps, a group at a time, or as keys that light in turn. */
export const displays = ['grouped', 'unbroken', 'beats', 'keys'] as const;

/** `chunks.ts` says what each kind looks like. */
export const chunkKinds = [
  'any',
  'distinct',
  'year',
  'time',
  'run',
  'repeat',
  'mirror',
  'steps',
  'leaps',
] as const;

/** One group of a number's digits. */
export interface Chunk {
  kind: (typeof chunkKinds)[number];
  size: number;
}

/** What a board gives for each train: a platform of one digit or two, or a time on the hour or not. */
export const listings = ['platform', 'bigPlatform', 'hour', 'time'] as const;
export type Listing = (typeof listings)[number];

/** The boards of a round of Departures. `departures.ts` draws their trains. */
export interface Timetable {
  listing: Listing;
  /** Whether a question names a place and wants its number, or the other way round. */
  asks: 'number' | 'place';
  /** One train of each board gets a new platform or time before the questions. */
  change: boolean;
  boards: { trains: number; asked: number }[];
}

export const lessons = [
  'first',
  'twos',
  'threes',
  'years',
  'rhythm',
  'runs',
  'echoes',
  'times',
  'spot',
  'reversed',
  'lastGroup',
  'sorted',
  'doubles',
  'path',
  'shape',
  'leaps',
  'return',
] as const;
export type Lesson = (typeof lessons)[number];

export interface Deal {
  /** The round's variant. It names the random streams, and says how a set earns its stars. */
  mode: FreeMode | 'station' | 'express';
  seed: number;
  /** The player asked for more time, which `pace` already includes. It makes a result assisted. */
  relaxed: boolean;
  /** A number shows for `leadMs`, plus `digitMs` for each of its digits. */
  pace: { leadMs: number; digitMs: number };
  order: Order;
  display: (typeof displays)[number];
  /**
   * An endless climb from one digit, in which the same number grows or each is new, and which one
   * mistake ends. Or else a set: the chunks of each number, or boards of departures.
   */
  numbers: 'growing' | 'new' | Chunk[][] | Timetable;
  lesson?: Lesson;
}

export const STANDARD_PACE: Deal['pace'] = { leadMs: 1000, digitMs: 700 };

/** The same deal with twice the time. */
export const relax = (deal: Deal): Deal => ({
  ...deal,
  relaxed: true,
  pace: { leadMs: 2 * deal.pace.leadMs, digitMs: 2 * deal.pace.digitMs },
});

export const isSet = ({ numbers }: Deal): boolean => typeof numbers !== 'string';

/** The chunks of each number, in a set of numbers. */
export const chunksOf = ({ numbers }: Deal): Chunk[][] | null =>
  Array.isArray(numbers) ? numbers : null;

export const timetableOf = ({ numbers }: Deal): Timetable | null =>
  typeof numbers === 'string' || Array.isArray(numbers) ? null : numbers;

export const listsTimes = ({ listing }: Timetable): boolean =>
  listing === 'hour' || listing === 'time';

export const questionsOn = ({ boards }: Timetable): number =>
  boards.reduce((sum, { asked }) => sum + asked, 0);

/** How many answers a set asks for: one for each number, or for each train that is asked about. */
export function questionsIn(deal: Deal): number {
  const timetable = timetableOf(deal);
  return timetable ? questionsOn(timetable) : (chunksOf(deal)?.length ?? Infinity);
}
