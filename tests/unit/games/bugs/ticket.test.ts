import { expect, test } from 'vitest';
import { bugs as entry } from '../../../../src/games/bugs/index.ts';
import { headline, nextStar } from '../../../../src/games/bugs/screens/ticket.ts';
import '../../../support/messages.ts';

function ending(variant, score, food, more = {}) {
  const endless = ['swarm', 'wild'].includes(variant);
  const verdict = endless ? 'ended' : food ? 'won' : 'lost';
  return { variant, verdict, facts: { score, food, ...more }, assisted: false };
}
const stars = (result) => entry.modeOf(result.variant).stars(result);

test.each(['1', '2', 'station'])('stars at %s go by the food left', (variant) => {
  expect([0, 1, 2, 3, 4, 5].map((food) => stars(ending(variant, 9999, food)))).toEqual([
    0, 1, 1, 2, 2, 3,
  ]);
});

test.each([
  ['swarm', [500, 2500, 7000]],
  ['wild', [800, 2000, 10_000]],
])('stars in %s go by the score', (variant, marks) => {
  const scores = marks.flatMap((mark) => [mark - 1, mark]);
  expect(scores.map((score) => stars(ending(variant, score, 0)))).toEqual([0, 1, 1, 2, 2, 3]);
});

test.each([
  [ending('1', 10, 0), 'You lost: picnic eaten', 'Save 1 food for a star.'],
  [ending('2', 10, 2), 'You won: picnic saved!', 'Save 3 foods for the second star.'],
  [ending('station', 10, 4), 'You won: picnic saved!', 'Save all five foods for the third star.'],
  [ending('1', 10, 5), 'You won: not a crumb lost!', null],
  [
    ending('swarm', 500, 0, { wave: 6 }),
    'Game over in wave 6',
    'Score 2,500 points for the second star.',
  ],
  [ending('swarm', 7000, 0), 'Game over', null],
])('the ticket says how it ended, and what the next star takes (%#)', (result, heading, next) => {
  expect([headline(result), nextStar(result)]).toEqual([heading, next]);
});

test('at a station food counts before points, and two losses compare by the seconds that they show', () => {
  const { rank, reach } = entry.modeOf('station');
  expect(rank(ending('station', 10, 5))[0]).toBeLessThan(rank(ending('station', 99, 4))[0]);
  const longer = ending('station', 10, 0, { seconds: 30 });
  const shorter = ending('station', 99, 0, { seconds: 29 });
  expect(rank(longer)).toBeNull();
  expect(reach(longer)[0]).toBeLessThan(reach(shorter)[0]);
  expect(entry.describe(longer)).toBe('Held out for 30 seconds');
});
