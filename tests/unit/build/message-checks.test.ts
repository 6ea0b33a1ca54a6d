import { expect, test } from 'vitest';
import { catalogueProblems, unusedKeys } from '../../../src/build/message-checks.ts';
import { scratchFolder } from '../scratch.ts';

const english = {
  moves: '{count, plural, one {# move} other {# moves}}',
  turn: '{seat, select, you {Your turn} other {{name} to play}}',
};
const russian = {
  moves: '{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}',
  turn: '{seat, select, you {Ваш ход} other {Ходит {name}}}',
};

test.each([
  [{}, []],
  [{ turn: undefined }, ['turn is missing']],
  [{ extra: 'Лишнее' }, ['extra is not in English']],
  [{ moves: '{count, plural, one {# ход} other {# хода}}' }, ['form "many"', 'form "few"']],
  [{ turn: russian.turn.replace('name', 'имя') }, ['lacks the argument name', 'argument, имя']],
  [{ turn: russian.turn.replace('you', 'me') }, ['argument seat=you', 'argument, seat=me']],
  [{ turn: '{seat' }, ['turn cannot be read']],
])('a translation with %j has the problems %j', (change, problems) => {
  expect(catalogueProblems('ru', { ...russian, ...change }, english)).toEqual(
    problems.map((problem) => expect.stringContaining(problem)),
  );
});

test('a key that the source never names is unused', () => {
  const folder = scratchFolder({ 'game/Board.svelte': "{t('moves', { count })} <!-- turn -->" });
  expect(unusedKeys(english, folder)).toEqual(['turn']);
});
