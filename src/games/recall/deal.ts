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
  /** The round's variant. The rules use it only to name their random streams. */
  mode: FreeMode | 'station';
  seed: number;
  /** The player asked for more time, which `pace` already includes. It makes a result assisted. */
  relaxed: boolean;
  /** A number shows for `leadMs`, plus `digitMs` for each of its digits. */
  pace: { leadMs: number; digitMs: number };
  order: Order;
  display: (typeof displays)[number];
  /**
   * An endless climb from one digit, in which the same number grows or each is new, and which one
   * mistake ends. Or else a set: the chunks of each number, all of which are asked.
   */
  numbers: 'growing' | 'new' | Chunk[][];
  lesson?: Lesson;
}

export const STANDARD_PACE: Deal['pace'] = { leadMs: 1000, digitMs: 700 };

/** The numbers of a set, or null for a climb. */
export const setOf = ({ numbers }: Deal): Chunk[][] | null =>
  typeof numbers === 'string' ? null : numbers;
