// How long each weekday's ride takes simulated players, and the stars that they earn.
import { addDays } from '../../src/engine/calendar.ts';
import { seeded } from '../../src/engine/random.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../src/engine/ride.ts';
import { cpuMs, mean, median, percentile, printTable } from './report.ts';

const GAMES = ['flood', 'numbers', 'pairs', 'recall', 'bugs'];
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const SKILLS = ['careless', 'careful'];
const WEEKS = 26;

async function playStops(game: string, dates: string[]) {
  const { stop } = await import(`../../src/games/${game}/puzzles/stop.ts`);
  const { playStop } = await import(`./rides/${game}.ts`);
  const played = [];
  for (const date of dates) {
    const started = cpuMs();
    const deal = await stop(weekdayOf(date), stopSeed(game, date));
    const dealMs = cpuMs() - started;
    const bySkill = SKILLS.map((skill) => playStop(deal, skill, seeded(1, game, date, skill)));
    played.push({ game, date, dealMs, bySkill });
  }
  return played;
}

/** The mean length and stars of some stops, for each skill. `stops` of them make one row. */
function columnsOf(played, stops: number) {
  return Object.fromEntries(
    SKILLS.flatMap((skill, at) => {
      const total = (what) => stops * mean(played.map(({ bySkill }) => bySkill[at][what]));
      return [
        [`Minutes, ${skill}`, Number((total('seconds') / 60).toFixed(1))],
        [`Stars, ${skill}`, Number(total('stars').toFixed(1))],
      ];
    }),
  );
}

export default async function run() {
  const dates = Array.from({ length: 7 * WEEKS }, (_, day) => addDays(FIRST_RIDE, day));
  const played = [];
  for (const game of GAMES) played.push(...(await playStops(game, dates)));

  printTable(
    `Rides, over ${WEEKS} weeks`,
    WEEKDAYS.map((Day, weekday) => {
      const stops = played.filter(({ date }) => weekdayOf(date) === weekday);
      return { Day, ...columnsOf(stops, GAMES.length) };
    }),
  );
  printTable(
    'Stops, and the processor time to deal one',
    GAMES.map((Game) => {
      const stops = played.filter(({ game }) => game === Game);
      const times = stops.map(({ dealMs }) => dealMs);
      const dealing = { 'Median ms': median(times), 'Worst ms': percentile(times, 1) };
      return { Game, ...columnsOf(stops, 1), ...dealing };
    }),
  );
}
