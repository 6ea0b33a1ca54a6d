// `npm run bench -- recall [marks|line|stations|replay]`: simulated players, and the cost of resuming.
import { replay } from '../../src/engine/replay.ts';
import { recall } from '../../src/games/recall/index.ts';
import { modes } from '../../src/games/recall/model/deal.ts';
import { dealer } from '../../src/games/recall/model/dealer.ts';
import { starMarks } from '../../src/games/recall/model/marks.ts';
import { answerOf, rules } from '../../src/games/recall/model/rules.ts';
import line from '../../src/games/recall/puzzles/line.ts';
import { playOut, spans } from '../support/recall.ts';
import { cpuMs, mean, median, percentile, printTable, runParts } from './report.ts';

const RUNS = 21;
const GAMES = 1000;
const deal = dealer.fromLink('backward-1');

const games = (dealOf, span) =>
  Array.from({ length: GAMES }, (_, seed) => playOut(dealOf(seed), span));
const starsAt = (station, span) =>
  games((seed) => line.deal(station, seed), span).map(recall.modeOf('station').stars);
const percent = (share) => `${Math.round(100 * share)}%`;
const shareWith = (stars, least) => mean(stars.map((count) => Number(count >= least)));
const bySpan = (measure) =>
  Object.fromEntries(Object.values(spans).map((span) => [`Span ${span}`, measure(span)]));

function marks() {
  const rows = modes.map((mode) => ({
    Mode: mode,
    Marks: starMarks.get(mode).join(', '),
    ...bySpan((span) => {
      const outcomes = games((seed) => dealer.deal({ mode }, seed), span);
      const stars = outcomes.map(recall.modeOf(mode).stars);
      const shares = [1, 2, 3].map((least) => percent(shareWith(stars, least)));
      return `${percentile(
        outcomes.map(({ facts }) => facts.score),
        1 / 3,
      )} (${shares.join(', ')})`;
    }),
  }));
  printTable(
    `Length reached in two games of three (games with at least 1, 2 and 3 stars), ${GAMES} games a cell`,
    rows,
  );
}

function zones() {
  const rows = [0, 1, 2].map((zone) => {
    const byStation = (span) =>
      Array.from({ length: 10 }, (_, at) => starsAt(10 * zone + at + 1, span));
    const cell = (span) => {
      const stars = byStation(span);
      const worst = (least) => percent(Math.min(...stars.map((one) => shareWith(one, least))));
      return `${mean(stars.flat()).toFixed(2)} (${worst(1)}, ${worst(3)})`;
    };
    return { Zone: zone + 1, Guessing: mean(byStation(0).flat()).toFixed(3), ...bySpan(cell) };
  });
  const title = 'Mean stars (tries that pass, and that earn three, at the hardest station)';
  printTable(`${title}, ${GAMES} tries a station`, rows);
}

function stations() {
  const rows = Array.from({ length: 30 }, (_, at) => ({
    Station: at + 1,
    ...bySpan((span) => mean(starsAt(at + 1, span))),
  }));
  printTable(`Mean stars, ${GAMES} tries a cell`, rows);
}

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

function resuming() {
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

export default (names) => runParts({ marks, line: zones, stations, replay: resuming }, names);
