import { expect, test } from 'vitest';
import { seeded } from '../../../../src/engine/random.ts';
import { CLEAR, placeOfStart, roomAt } from '../../../../src/games/bugs/board/start-place.ts';
import { layPlates } from '../../../../src/games/bugs/puzzles/plates.ts';

test('Start keeps to the middle of the table when no food is there', () => {
  expect(placeOfStart([{ x: 200, y: 520 }])).toEqual({ x: 200, y: 300 });
});

test('Start hides no more than the rim of a plate on any table of Express', () => {
  for (let seed = 0; seed < 300; seed++) {
    const plates = layPlates(seeded(seed));
    expect(roomAt(placeOfStart(plates), plates), `seed ${seed}`).toBeGreaterThan(0.75 * CLEAR);
  }
});
