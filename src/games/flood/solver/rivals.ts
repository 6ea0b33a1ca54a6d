import { WORDS } from './graph.ts';
import type { Regions } from './sets.ts';

/** How many positions are kept for each depth. More take longer to check than they save. */
const KEPT = 128;

/**
 * The latest positions at each depth of a search. A position that lies within one of them cannot
 * lead to a shorter solution, so it need not be searched.
 */
export class Rivals {
  private readonly sets: Int32Array[] = [];
  private counts: number[] = [];

  clear(): void {
    this.counts = [];
  }

  add(depth: number, set: Regions): void {
    const sets = (this.sets[depth] ??= new Int32Array(KEPT * WORDS));
    const count = this.counts[depth] ?? 0;
    const at = (count % KEPT) * WORDS;
    for (let word = 0; word < WORDS; word++) sets[at + word] = set[word]!;
    this.counts[depth] = count + 1;
  }

  /** Whether one of the positions at this depth has reached all that `set` has. */
  // prettier-ignore
  cover(depth: number, set: Regions): boolean {
    const sets = this.sets[depth]!;
    const a = set[0]!, b = set[1]!, c = set[2]!, d = set[3]!, e = set[4]!, f = set[5]!, g = set[6]!;
    for (let at = (Math.min(this.counts[depth] ?? 0, KEPT) - 1) * WORDS; at >= 0; at -= WORDS) {
      // On a large board, positions mostly differ in these three words.
      if ((b & ~sets[at + 1]!) | (c & ~sets[at + 2]!) | (d & ~sets[at + 3]!)) continue;
      if ((a & ~sets[at]!) | (e & ~sets[at + 4]!) | (f & ~sets[at + 5]!)) continue;
      if ((g & ~sets[at + 6]!) === 0) return true;
    }
    return false;
  }
}
