import { expect, test } from 'vitest';
import { tunes, vibrationOf } from '../../../src/platform/sound/tunes.ts';

test.each(Object.entries(tunes))('%s vibrates once on each of its notes', (_, tune) => {
  for (const step of [-99, 0, 3, 99]) {
    const pattern = vibrationOf(tune, step);
    expect(Math.min(...pattern)).toBeGreaterThan(0);
    const startOf = (note) => pattern.slice(0, 2 * note).reduce((sum, ms) => sum + ms, 0);
    expect(pattern).toHaveLength(2 * tune.notes.length - 1);
    for (const note of tune.notes.keys()) expect(startOf(note)).toBe(note * tune.beatMs);
  }
});

test('a run of good moves is felt more firmly', () => {
  expect(vibrationOf(tunes.good, 5)[0]).toBeGreaterThan(vibrationOf(tunes.good, 0)[0]);
});
