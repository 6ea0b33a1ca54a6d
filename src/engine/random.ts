import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.ts';
import { Refusal } from './refusal.ts';
import { MAX_SEED } from './schema.ts';

const WORD = 0x1_0000_0000;

/** Draws a whole number from `low` to `high`, both included, and less than 2³² apart. */
export type Random = (low: number, high: number) => number;

/**
 * A repeatable source of numbers. Each `stream` is a separate sequence from the same seed, so pure
 * rules can draw for "level 7" or "bug 12" without carrying a generator in their state.
 */
export function seeded(seed: number, ...stream: (string | number)[]): Random {
  const generator = xoroshiro128plus(stream.length ? hash([seed, ...stream].join('/')) : seed);
  // Without a jump, neighbouring seeds give related first draws.
  generator.jump();
  return (low, high) => {
    const span = high - low + 1;
    // Draws beyond the last whole multiple of the span would favour low numbers.
    const limit = WORD - (WORD % span);
    let draw: number;
    do draw = generator.next() + WORD / 2;
    while (draw >= limit);
    return low + (draw % span);
  };
}

/** A copy in uniformly random order (Fisher–Yates). */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(0, last);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Reads link text of the form `<option>-<seed>`. The caller checks the option. */
export function parseSeeded(text: string, example: string): { option: string; seed: number } {
  const [, option, digits] = /^([^-]+)-(.+)$/.exec(text) ?? [];
  if (option === undefined || digits === undefined) {
    throw new Refusal('link.twoParts', { example });
  }
  if (!/^\d+$/.test(digits) || Number(digits) > MAX_SEED) {
    throw new Refusal('link.seed', { most: MAX_SEED });
  }
  return { option, seed: Number(digits) };
}
