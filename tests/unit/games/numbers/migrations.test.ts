import * as v from 'valibot';
import { expect, test } from 'vitest';
import { replay } from '../../../../src/engine/replay.ts';
import { migrations } from '../../../../src/games/numbers/model/migrations.ts';
import { rules } from '../../../../src/games/numbers/model/rules.ts';
import { actionSchema, dealSchema } from '../../../../src/games/numbers/model/schema.ts';
import games from '../../../fixtures/numbers-logs.json';

const [step] = migrations;

test("release 1's logs replay to the states that it reached, useless Shuffles included", () => {
  expect(games).toHaveLength(8);
  for (const { deal, actions, end } of games) {
    const log = actions.map((action) => ({ action: v.parse(actionSchema, step.action(action)) }));
    const state = replay(rules, v.parse(dealSchema, step.deal(deal)), log);
    expect({ ...state, cells: state.position.cells }).toMatchObject(end);
  }
});

test('an old deal gets the level that release 1 stored it under', () => {
  const levelOf = (cells) => step.deal({ cells }).level;
  const boards = ['1'.repeat(20), '1'.repeat(45), '1'.repeat(70), '123456789111213141516171819'];
  expect(boards.map(levelOf)).toEqual(['beginner', 'intermediate', 'expert', 'classic']);
  expect(levelOf('0' + '1'.repeat(19))).toBe('custom');
});
