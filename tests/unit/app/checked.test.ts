// A friend's result, from the sender's round to the receiver's check.
import { describe, expect, test } from 'vitest';
import { paceOf, STOPS } from '../../../src/app/screens/play/race.ts';
import { partingOf, Tape } from '../../../src/app/screens/watch/tape.ts';
import { checkScore } from '../../../src/app/sharing/check.ts';
import { readChallenge } from '../../../src/app/sharing/read.ts';
import { withScore } from '../../../src/app/sharing/write.ts';
import { catalogue, findGame } from '../../../src/app/shell/catalogue.ts';
import { readLog, writeLog } from '../../../src/engine/log-text.ts';
import { seeded } from '../../../src/engine/random.ts';
import { replay } from '../../../src/engine/replay.ts';
import { playBot } from '../../support/bots.ts';
import { games } from '../../support/games.ts';
import { refusalOf } from '../../support/messages.ts';

const FREE = {
  flood: { size: '8' },
  numbers: { level: 'beginner' },
  pairs: { mode: 'solo', side: '4' },
  recall: { mode: 'fresh', pace: 'relaxed' },
  bugs: { level: '1', pace: 'relaxed' },
};

function finished(game, deal, actions, gapMs = () => 1500) {
  let ms = 0;
  const log = actions.map((action) => ({ action, activeMs: (ms += gapMs()) }));
  const state = replay(game.rules, deal, log);
  const outcome = game.rules.outcome(state);
  const activeMs = game.clockMs?.(state) ?? ms;
  return {
    log,
    score: outcome && { ...outcome, name: '', activeMs, log: writeLog(game, deal, log) },
  };
}

/** The sender's deal, and the one that the receiver gets from its link. */
async function dealsOf(entry, seed) {
  const { dealer, express } = games[entry.id];
  if (seed % 3 === 0) {
    const deal = await dealer.deal(FREE[entry.id], seed);
    return [deal, await dealer.fromLink(dealer.toLink(deal))];
  }
  if (seed % 3 === 1) {
    const twists = [entry.express.twists[seed % entry.express.twists.length].id];
    const { deal } = await express.deal({ difficulty: 1000, twists, seed });
    return [deal, await dealer.fromPuzzleLink(dealer.toPuzzleLink(deal))];
  }
  const line = (await entry.line.load()).default;
  const deal = await line.deal(seed, seed);
  return [deal, await line.deal(seed, dealer.seedOf?.(deal) ?? 0)];
}

test.each(catalogue)(
  'an honest result of $id passes, in free play, Express and at stations',
  async (entry) => {
    const game = games[entry.id];
    const kinds = new Set();
    for (let seed = 0; seed < 24; seed++) {
      const [deal, linked] = await dealsOf(entry, seed);
      const random = seeded(seed);
      const { actions } = playBot(entry.id, game.rules, game.rules.start(deal), random, 500);
      const { score } = finished(game, deal, actions, () => random(0, 9) ** 5);
      if (!score || score.log.length > 2000) continue;
      const sent = readChallenge(entry, withScore(entry, '', score).slice(1));
      expect(() => checkScore(game, linked, sent), `seed ${seed}`).not.toThrow();
      const { times } = paceOf(game, linked, sent);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      kinds.add(seed % 3);
    }
    expect(kinds.size).toBe(3);
  },
  60_000,
);

describe('a Flood result', async () => {
  const game = games.flood;
  const deal = await game.dealer.fromLink('0014514352140122');
  const paint = (colours) => colours.map((colour) => ({ type: 'paint', colour }));
  const { score, log } = finished(game, deal, paint(deal.solution));
  const facts = (changes) => ({ facts: { ...score.facts, ...changes } });

  test.each([
    ['fewer moves than were made', facts({ moves: 6 }), 'not what their moves give'],
    ['less time than the moves took', { activeMs: 1000 }, 'not what their moves give'],
    ['a log that stops short', { log: score.log.slice(0, -2) }, 'not what their moves give'],
    ['a move after the end', { log: `${score.log}21` }, 'do not fit this deal'],
    ['a log that is no log', { log: 'a-b' }, 'damaged'],
    [
      'no log, and a best that is not the board’s',
      { ...facts({ moves: 99, best: 99 }), log: undefined },
      'not possible',
    ],
  ])('with %s is refused', async (_, changes, cause) => {
    expect(await refusalOf(() => checkScore(game, deal, { ...score, ...changes }))).toMatch(cause);
  });

  test('cannot hide an Undo', async () => {
    const helped = finished(game, deal, [...paint([2]), { type: 'undo' }, ...paint(deal.solution)]);
    const hidden = { ...helped.score, assisted: false };
    expect(await refusalOf(() => checkScore(game, deal, hidden))).toMatch('not what their moves');
  });

  test('is written as the format says', () => {
    expect(deal.solution).toHaveLength(7);
    expect(writeLog(game, deal, log.slice(0, 2))).toBe(
      `${deal.solution[0] + 1}8${deal.solution[1] + 1}9`,
    );
  });

  test('reaches the last stop of the race as it wins', () => {
    const { times } = paceOf(game, deal, score);
    expect(times).toHaveLength(STOPS);
    expect(score.activeMs - times.at(-1)).toBeLessThan(400);
  });

  test('parts from another game at their first different move', () => {
    const other = finished(game, deal, paint([deal.solution[0], 3])).log;
    const [tape, same, parted] = [log, log, other].map((one) => new Tape(game, deal, one));
    expect(partingOf(tape, parted)).toEqual({ move: 2, step: 2 });
    expect(partingOf(tape, same)).toBe('never');
  });

  test('of 14×14, played to par with a minute for each move, adds under 120 characters', async () => {
    const large = await game.dealer.deal({ size: '14' }, 1);
    const own = Number(large.board[0]);
    const idle = Array.from({ length: large.par }, (_, at) => (own + 1 + (at % 2)) % 6);
    const lost = finished(game, large, paint(idle), () => 60_000).score;
    const lengthOf = (more) => withScore(findGame('flood'), '', { ...lost, ...more }).length;
    expect(lengthOf({ rider: 'ada45678' }) - lengthOf({ log: undefined })).toBeLessThan(120);
  });
});

test('a tape gives the same states wound back as played forward', async () => {
  const game = games.bugs;
  const deal = await game.dealer.deal({ level: '1' }, 1);
  const { actions, state } = playBot('bugs', game.rules, game.rules.start(deal), seeded(1), 500);
  const tape = new Tape(game, deal, finished(game, deal, actions).log);
  const early = tape.stateAt(70);
  expect(tape.stateAt(tape.length)).toEqual(state);
  expect(tape.stateAt(70)).toEqual(early);
});

test('a log that would take too long to replay is refused', async () => {
  const endless = { ...games.bugs, rules: { ...games.bugs.rules, step: (state) => state } };
  const deal = await endless.dealer.deal({ level: 'swarm' }, 1);
  const wait = writeLog(endless, deal, [{ action: { type: 'wait', ticks: 120 } }]);
  expect(readLog(endless, deal, wait.repeat(450)).log).toHaveLength(450);
  expect(await refusalOf(() => readLog(endless, deal, wait.repeat(451)))).toMatch('damaged');
});
