// The games' own modules, and their workers, on a page where a test can call them.
import * as v from 'valibot';
import { findGame } from '../../../src/app/shell/catalogue.ts';
import { addDays } from '../../../src/engine/calendar.ts';
import { dailySeed } from '../../../src/engine/daily.ts';
import { hash } from '../../../src/engine/hash.ts';
import { seeded } from '../../../src/engine/random.ts';
import { advance } from '../../../src/engine/replay.ts';
import { FIRST_RIDE, stopSeed, weekdayOf } from '../../../src/engine/ride.ts';
import { playBot } from '../../support/bots.ts';

const SEEDS = [1, 2026, 4_000_000_000];
const MAX_TRIES = 50_000;

const load = async (id) => (await findGame(id).load()).default;

/** Every way of filling in a game's main menu. */
function menusOf({ options }) {
  let menus = [{}];
  for (const { key, initial, choices, when } of options) {
    const values = choices?.map(({ value }) => value) ?? [initial || key];
    menus = menus.flatMap((menu) =>
      (when?.(menu) === false ? [initial] : values).map((value) => ({ ...menu, [key]: value })),
    );
  }
  return menus;
}

/** JSON writes every bit of a number, so two engines that differ in the last one differ here. */
const fingerprint = (value, before = 0) => hash(before + JSON.stringify(value));

globalThis.games = {
  /** A few deals for every choice of options. */
  async deals(id) {
    const game = await load(id);
    const deals = [];
    for (const menu of menusOf(game)) {
      for (const seed of SEEDS) deals.push(await game.dealer.deal(menu, seed));
    }
    return deals;
  },

  async dailies(id, first, days) {
    const { dealer } = await load(id);
    const dates = Array.from({ length: days }, (_, day) => addDays(first, day));
    const dailies = {};
    for (const date of dates) dailies[date] = await dealer.daily(dailySeed(id, date));
    return dailies;
  },

  /** By date, from the first ride on: a fingerprint of the game's stop. */
  async stops(id, days) {
    const { stop: deal } = (await findGame(id).load()).default;
    const stops = {};
    for (let day = 0; day < days; day++) {
      const date = addDays(FIRST_RIDE, day);
      stops[date] = fingerprint(await deal(weekdayOf(date), stopSeed(id, date)));
    }
    return stops;
  },

  /** Plays each deal to its end, with interruptions, and gives what a save would hold. */
  async record(id, deals) {
    const { rules } = await load(id);
    return deals.map((deal, at) => ({
      deal,
      log: playBot(id, rules, rules.start(deal), seeded(at, id), MAX_TRIES).actions,
    }));
  },

  /** Each recording's outcome, and a fingerprint of every state on the way to it. */
  async replay(id, recordings) {
    const { rules, dealSchema, actionSchema } = await load(id);
    return recordings.map(({ deal, log }) => {
      let state = rules.start(v.parse(dealSchema, deal));
      let states = fingerprint(state);
      for (const [at, action] of log.entries()) {
        state = advance(rules, state, action === null ? null : v.parse(actionSchema, action));
        if (!state) return { refused: at };
        states = fingerprint(state, states);
      }
      return { outcome: rules.outcome(state), states };
    });
  },
};
