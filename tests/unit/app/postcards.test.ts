import { expect, test } from 'vitest';
import { cardOf, PIECES } from '../../../src/app/screens/progress/postcards/card.ts';
import {
  albumOf,
  outlookOf,
  paintedOn,
} from '../../../src/app/screens/progress/postcards/painting.ts';
import { addDays } from '../../../src/engine/calendar.ts';

const played = (from, count, every = 1) =>
  Array.from({ length: count }, (_, day) => ({ date: addDays(from, every * day), plays: [{}] }));

test('no two of the first 36 postcards have the same landscape and landmark, or the same landscape and light', () => {
  const cards = Array.from({ length: 36 }, (_, later) =>
    cardOf(new Date(Date.UTC(2026, 11 + later)).toISOString().slice(0, 7)),
  );
  for (const trait of ['landmark', 'light']) {
    expect(new Set(cards.map((card) => `${card.landscape} ${card[trait]}`)).size).toBe(36);
  }
});

test('any twelve days of a month finish its postcard, and the album has each month played', () => {
  const days = [...played('2026-11-03', 3), ...played('2027-01-01', 14, 2)];
  expect(albumOf(days, '2027-02-10')).toEqual([
    { month: '2027-02', pieces: 0 },
    { month: '2027-01', pieces: 12 },
    { month: '2026-11', pieces: 3 },
  ]);
});

test('a day paints the next piece, and tomorrow the one after or a new card', () => {
  const days = played('2027-01-29', 3);
  expect(paintedOn(days, '2027-01-31', '2027-01-30').piece).toBe(PIECES[1]);
  expect(outlookOf(days.slice(0, 2), '2027-01-30')).toMatchObject({
    date: '2027-01-31',
    piece: PIECES[2],
  });
  expect(outlookOf(days, '2027-01-31')).toMatchObject({ month: '2027-02', piece: PIECES[0] });
});
