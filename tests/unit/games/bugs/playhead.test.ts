import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { replay } from '../../../../src/engine/replay.ts';
import { runFrames } from '../../../../src/games/bugs/board/frames.ts';
import { Playhead, TICK_MS } from '../../../../src/games/bugs/board/playhead.ts';
import { dealLevel, levels } from '../../../../src/games/bugs/model/levels.ts';
import { rules } from '../../../../src/games/bugs/model/rules.ts';
import { actionSchema } from '../../../../src/games/bugs/model/schema.ts';
import { foodLeft, isOver, seconds } from '../../../../src/games/bugs/model/state.ts';
import line from '../../../../src/games/bugs/puzzles/line.ts';
import { beeAt, tableWith } from './tables.ts';

function roundAt(state) {
  const round = {
    state,
    log: [],
    act(action) {
      const next = rules.step(round.state, v.parse(actionSchema, action));
      if (!next) return false;
      round.state = next;
      round.log.push({ action });
      return true;
    },
  };
  return round;
}

/** Squashes the oldest bug twice a second, with a miss now and then, at a given frame rate. */
function play(deal, hertz) {
  const round = roundAt(rules.start(deal));
  const playhead = new Playhead(round);
  playhead.advance(TICK_MS / 4);
  for (let frame = 1; !isOver(round.state); frame++) {
    playhead.advance(1000 / hertz);
    const beat = (frame * 2) / hertz;
    const [bug] = playhead.state.bugs;
    if (beat % 13 === 0) playhead.act({ type: 'miss' });
    else if (beat % 1 === 0 && bug) playhead.act({ type: 'squash', ids: [bug.id] });
  }
  return round;
}

describe('the playhead', () => {
  test.each(levels)('level %s is the same game at 30, 60, 120 and 144 Hz', (level) => {
    const deal = dealLevel(level, 42);
    const [first, ...others] = [30, 60, 120, 144].map((hertz) => play(deal, hertz));
    expect(first.state.score).toBeGreaterThan(50);
    for (const { log } of others) expect(log).toEqual(first.log);
    expect(replay(rules, deal, first.log)).toEqual(first.state);
  });

  test.each([10, 20, 30])('station %i is the same game at 30 and 144 Hz', async (number) => {
    const deal = await line.deal(number);
    const [slow, quick] = [30, 144].map((hertz) => play(deal, hertz));
    expect(slow.state.kills).toBeGreaterThan(5);
    expect(quick.log).toEqual(slow.log);
    expect(replay(rules, deal, slow.log)).toEqual(slow.state);
  });

  test('a station that ends as its last butterfly enters is saved at once', async () => {
    const deal = {
      ...(await line.deal(1)),
      waves: { type: 'composed', arrivals: [[7, 'butterfly', 40, 0]] },
    };
    const round = roundAt(rules.start(deal));
    new Playhead(round).advance(10 * TICK_MS);
    expect(rules.outcome(round.state).verdict).toBe('won');
  });

  test('after any frames, at most half a second is unsaved, and saving keeps the exact tick', () => {
    const frames = fc.array(fc.integer({ min: 0, max: 600 }), { maxLength: 60 });
    fc.assert(
      fc.property(frames, (lengths) => {
        const deal = dealLevel('swarm', 7);
        const round = roundAt(rules.start(deal));
        const playhead = new Playhead(round);
        for (const ms of lengths) playhead.advance(ms);
        const shown = playhead.state;
        expect(shown.tick - round.state.tick).toBeLessThan(30);
        playhead.save();
        expect(replay(rules, deal, round.log)).toEqual(shown);
      }),
    );
  });

  test('ticks are saved twice a second, not one by one', () => {
    const round = roundAt(tableWith('1', []));
    const playhead = new Playhead(round);
    for (let frame = 0; frame < 130; frame++) playhead.advance(TICK_MS);
    expect(round.log).toEqual(Array(4).fill({ action: { type: 'wait', ticks: 30 } }));
  });

  test('a move puts off the next save, but never past a whole second', () => {
    const round = roundAt(tableWith('1', []));
    const playhead = new Playhead(round);
    for (let tick = 1; tick <= 120; tick++) {
      playhead.advance(TICK_MS);
      if ([20, 45, 70].includes(tick)) playhead.act({ type: 'miss' });
    }
    const waits = round.log.flatMap(({ action }) => action.ticks ?? []);
    expect(waits).toEqual([20, 25, 15, 10, 30, 20]);
  });

  test('the saved round always has the figures of the table in view', () => {
    const round = roundAt(rules.start(dealLevel('swarm', 7)));
    const playhead = new Playhead(round);
    const figures = (state) => [seconds(state), foodLeft(state), isOver(state)];
    while (!isOver(playhead.state)) {
      playhead.advance(TICK_MS);
      expect(figures(round.state)).toEqual(figures(playhead.state));
    }
  });

  test('at the relaxed pace a tick takes twice as long, and so does a quiet spell', () => {
    const playhead = new Playhead(roundAt(tableWith('1', [], undefined, { next: beeAt(22) })));
    playhead.act({ type: 'relax' });
    playhead.advance(TICK_MS * 21);
    expect(playhead.state.tick).toBe(10);
    expect(playhead.quietMs()).toBeCloseTo(TICK_MS * 23);
  });

  test('a bug is drawn between its last two ticks', () => {
    const playhead = new Playhead(roundAt(tableWith('1', [['bee', 200, 0]])));
    playhead.advance(TICK_MS * 3.25);
    expect(playhead.bugs()[0].y).toBeCloseTo(2.25);
  });

  test('a change from another tab replaces the ticks that were not saved', () => {
    const round = roundAt(tableWith('1', []));
    const playhead = new Playhead(round);
    playhead.advance(200);
    round.state = tableWith('1', [], undefined, { tick: 5 });
    playhead.save();
    expect([playhead.state.tick, round.log]).toEqual([5, []]);
  });

  test('an empty table is quiet until the next bug, and one with a bug never is', () => {
    const quietMs = (state) => new Playhead(roundAt(state)).quietMs();
    expect(quietMs(tableWith('1', [], undefined, { next: beeAt(12) }))).toBeCloseTo(200);
    expect(quietMs(tableWith('1', [['bee', 0, 0]]))).toBe(0);
  });
});

describe('the frame loop', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function loop(restMs) {
    vi.useFakeTimers();
    const screen = { asked: null, seen: [] };
    vi.stubGlobal('requestAnimationFrame', (callback) => (screen.asked = callback));
    vi.stubGlobal('cancelAnimationFrame', () => (screen.asked = null));
    const { wake, stop } = runFrames((ms) => (screen.seen.push(ms), restMs));
    function frameAt(now) {
      const { asked } = screen;
      screen.asked = null;
      asked(now);
    }
    return { screen, frameAt, wake, stop };
  }

  test('a stall never fast-forwards the game', () => {
    const { screen, frameAt } = loop(0);
    for (const now of [1000, 1016, 9000, 9016]) frameAt(now);
    expect(screen.seen).toEqual([0, 16, 100, 16]);
  });

  test('it asks for no frames while nothing moves, and loses no time by resting', () => {
    const { screen, frameAt } = loop(400);
    frameAt(0);
    vi.advanceTimersByTime(399);
    expect(screen.asked).toBeNull();
    vi.advanceTimersByTime(1);
    frameAt(410);
    expect(screen.seen).toEqual([0, 410]);
  });

  test('a rest without end sets no timer', () => {
    const { screen, frameAt } = loop(Infinity);
    frameAt(0);
    expect([screen.asked, vi.getTimerCount()]).toEqual([null, 0]);
  });

  test('waking cuts a rest short, and stopping leaves nothing behind', () => {
    const { screen, frameAt, wake, stop } = loop(400);
    frameAt(0);
    wake();
    frameAt(50);
    stop();
    expect([screen.seen, screen.asked, vi.getTimerCount()]).toEqual([[0, 50], null, 0]);
  });
});
