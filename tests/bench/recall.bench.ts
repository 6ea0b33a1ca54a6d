// `npm run bench -- recall`: what resuming a long game costs, since a save is replayed from its start.
import { replay } from '../../src/engine/replay.ts';
import { answerOf, rules } from '../../src/games/recall/rules.ts';
import { cpuMs, median, printTable } from './report.ts';

const RUNS = 21;
const deal = { mode: 'backward', seed: 1, relaxed: false } as const;

function logOfPerfectGame(levels) {
  const log = [];
  let state = rules.start(deal);
  const act = (action) => {
    state = rules.step(state, action);
    log.push({ action });
  };
  for (let level = 1; level <= levels; level++) {
    act('show');
    ['hide', ...[...answerOf(state)].map(Number), 'submit'].forEach(act);
  }
  return log;
}

export default async function () {
  const rows = [200, 60, 25].map((levels) => {
    const log = logOfPerfectGame(levels);
    const times = Array.from({ length: RUNS }, () => {
      const began = cpuMs();
      replay(rules, deal, log);
      return cpuMs() - began;
    });
    return { Digits: levels, Actions: log.length, 'Replay, ms': median(times) };
  });
  printTable(`Replaying a perfect Backward game, median of ${RUNS} runs`, rows.reverse());
}
