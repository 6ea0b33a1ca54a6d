import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { read } from '../../../../src/engine/parse.ts';
import { spokenOf, statusOf } from '../../../../src/games/numbers/board/words.ts';
import { fromLink } from '../../../../src/games/numbers/model/deal.ts';
import { dealLevel } from '../../../../src/games/numbers/model/dealer.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/numbers/model/schema.ts';
import { refusalOf } from '../../../support/messages.ts';
import { after, ask, boards, choices, start, startPuzzle, wander } from './support.ts';

test('a link opens exactly its position, cleared cells included', () => {
  fc.assert(
    fc.property(boards(), (cells) => {
      const deal = v.parse(dealSchema, fromLink(cells));
      expect(rules.start(deal).position.cells).toBe(cells);
    }),
  );
  expect(fromLink('74227195865972114624').level).toBe('beginner');
  expect(fromLink('07964065864704952697').level).toBe('custom');
});

test.each([
  ['', 'no digits'],
  ['000', 'no digits'],
  ['12x4', 'Cell 3 is “x”'],
  ['1٢', 'Cell 2 is “\u2068٢\u2069”'],
  ['1'.repeat(3001), 'this one has 3,001'],
])('broken link %# is refused with its cause', async (text, cause) => {
  expect(await refusalOf(() => fromLink(text))).toContain(cause);
});

test('a stored deal is accepted only with a sound board, and a solution that wins it', async () => {
  const deal = await dealLevel(ask, 'beginner', 1);
  expect(v.is(dealSchema, deal)).toBe(true);
  for (const damaged of [
    { ...deal, line: undefined, cells: '' },
    { ...deal, line: undefined, cells: 12 },
    { ...deal, line: undefined, cells: 'a9' },
    { ...deal, line: undefined, gems: true, generates: 0 },
    { ...deal, diagonals: true },
    { ...deal, line: [] },
    { ...deal, line: deal.line.slice(1) },
    { ...deal, line: [null] },
    { ...deal, line: new Array(2) },
    { ...deal, cells: '19', line: [new Array(2)] },
  ]) {
    expect(v.is(dealSchema, damaged)).toBe(false);
  }
});

test('any action that passes its schema is played or refused, and never throws', () => {
  const slot = fc.integer({ min: -1, max: 12 });
  const line = fc.array(fc.oneof(fc.constant('generate'), fc.array(slot, { maxLength: 3 })));
  const action = fc.record(
    {
      type: fc.constantFrom(
        'pick',
        'generate',
        'hint',
        'undo',
        'fifth',
        'shuffle',
        'rewind',
        'resign',
      ),
      slot,
      line,
      found: fc.record({ index: slot, line }),
    },
    { requiredKeys: ['type'] },
  );
  fc.assert(
    fc.property(boards(12), fc.array(action, { size: 'medium' }), (cells, actions) => {
      let state = start(cells, 60);
      for (const raw of actions) {
        const parsed = read(actionSchema, raw);
        state = (parsed && rules.step(state, parsed)) ?? state;
        expect(state.position.cells).toMatch(/^\d{0,3000}$/);
      }
    }),
  );
});

test('every state has words, with no gap in them', () => {
  fc.assert(
    fc.property(boards(), choices, (cells, picks) => {
      for (const state of wander(start(cells, 60), picks)) {
        expect(statusOf(state) + spokenOf(state)).not.toMatch(/undefined|null|NaN|numbers\w*\./);
      }
    }),
  );
});

test('a selected digit is spoken with its four neighbours', () => {
  expect(spokenOf(after(start('120345678' + '905'), [1]))).toBe(
    '2 selected. Before: 1 at row 1, column 1. After: 3 at row 1, column 4. Above: nothing. Below: nothing.',
  );
});

test('a hint claims a win only when it has a solution', () => {
  expect(statusOf(after(start('19'), { type: 'hint', line: [[0, 1]] }))).toBe(
    'Hint: pair 1 and 9. It leads to a win.',
  );
  expect(statusOf(after(start('551912'), [0, 1], 'hint'))).toBe(
    'No solution found. You can pair 1 and 9, or Rewind.',
  );
});

test('with diagonals, a selected digit is spoken with those neighbours too, and a gem as a gem', () => {
  const state = startPuzzle('100000000' + '020000000' + 'c00', { diagonals: true, gems: true });
  expect(spokenOf(after(state, [10]))).toContain(
    'Up left: 1 at row 1, column 1. Up right: nothing. Down left: 3, gem at row 3, column 1. Down right: nothing.',
  );
});

test.each([
  ['1213', [0, 1], '1 and 2 are not equal, and do not make 10.'],
  ['12093', [0, 3], '1 and 9 match, but a digit is in the way.'],
  ['123456782' + '345678234' + '9', [0, 18], '1 and 9 match, but a digit is in the way.'],
  ['123456782' + '39', [0, 10], '1 and 9 match, but diagonals do not pair here.'],
  ['12345679', [0, 7], '1 and 9 match, but are not neighbours.'],
])('a miss on %s says what is wrong', (cells, slots, words) => {
  expect(statusOf(after(start(cells), slots))).toBe(words);
});

test('the status says when no pair is left, and keeps no account of ordinary moves', () => {
  expect(statusOf(after(start('5519123'), [0, 1]))).toBe('');
  expect(statusOf(after(start('55123'), [0, 1]))).toBe('No pairs left. Generate for more.');
});
