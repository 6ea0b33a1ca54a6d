// Mutated input for each parser. `npm run fuzz` runs these same properties for much longer.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { checkBackup } from '../../../src/app/backup/check.ts';
import { planImport } from '../../../src/app/backup/plan.ts';
import { formatDay } from '../../../src/app/parts/format.ts';
import { roundLabel } from '../../../src/app/parts/labels.ts';
import { dealAfresh } from '../../../src/app/round/deals.ts';
import { link, linkPath } from '../../../src/app/round/origins/link.ts';
import { restore } from '../../../src/app/round/restore.ts';
import { readRival, readWeek } from '../../../src/app/screens/ride/link.ts';
import { readDuel } from '../../../src/app/sharing/duel-link.ts';
import { findLink } from '../../../src/app/sharing/paste.ts';
import { readChallenge } from '../../../src/app/sharing/read.ts';
import { withScore } from '../../../src/app/sharing/write.ts';
import { catalogue, findGame } from '../../../src/app/shell/catalogue.ts';
import { parseRoute } from '../../../src/app/shell/routes.ts';
import { starsOf } from '../../../src/engine/contract/mode.ts';
import { readLog, writeLog } from '../../../src/engine/log-text.ts';
import { read } from '../../../src/engine/parse.ts';
import { seeded } from '../../../src/engine/random.ts';
import { Refusal } from '../../../src/engine/refusal.ts';
import { streakOf } from '../../../src/engine/streak.ts';
import { readFrame, writeBackup } from '../../../src/storage/backup-file.ts';
import {
  entrySchema,
  friendSchema,
  resultSchema,
  roundSchema,
} from '../../../src/storage/records.ts';
import { playOfResult } from '../../../src/storage/results/days.ts';
import { playBot } from '../../support/bots.ts';
import { checkers, games, sampleBackup, sampleScore } from '../../support/games.ts';
import { useLocale } from '../../support/locale.ts';
import { t } from '../../support/messages.ts';
import { mutatedText, mutatedValue } from '../../support/mutate.ts';

useLocale('en-GB');

const minutes = Number(process.env.FUZZ_MINUTES ?? 0);
const seeds = Array.from({ length: minutes ? 24 : 6 }, (_, index) => index + 1);
const backups = await Promise.all(seeds.map(sampleBackup));
const saves = backups.flatMap((backup) => backup.saves);
const anyOf = (items) => fc.noBias(fc.constantFrom(...items));

/**
 * Every input must end in a refusal, or in a value that passes the rest of `accept`, which gives
 * the games that it reached.
 */
function fuzz(name, inputs, accept, numRuns = 300, ids = catalogue.map(({ id }) => id)) {
  test(
    `a mutated ${name} is refused clearly, or is valid`,
    { timeout: (minutes + 5) * 60_000 },
    async () => {
      const seen = { inputs: 0, refused: 0 };
      const reached = Object.fromEntries(ids.map((id) => [id, 0]));
      const property = fc.asyncProperty(inputs, async (input) => {
        seen.inputs++;
        try {
          for (const id of await accept(input)) reached[id]++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(t(error.reason)).toMatch(/^\S.{8,200}\.$/su);
          seen.refused++;
        }
      });
      const long = { numRuns: Infinity, interruptAfterTimeLimit: minutes * 60_000 };
      await fc.assert(property, minutes ? long : { numRuns });
      if (minutes) {
        console.log(`${name}: ${seen.inputs} inputs, ${seen.refused} refused. Let in:`, reached);
      }
      expect(Math.min(seen.refused, ...Object.values(reached))).toBeGreaterThan(2);
    },
  );
}

/** A state that was let in can be played on, described and shared. */
function playOn(id, deal, start) {
  const { rules, dealer } = games[id];
  const { state } = playBot(id, rules, start, seeded(1), 12);
  expect(dealer.toLink(deal) ?? 'none').toMatch(/^[\w-]+$/);
  const outcome = rules.outcome(state);
  if (!outcome) return;
  const ending = { ...outcome, variant: games[id].variantOfDeal(deal) };
  expectDescribed(id, ending);
  expect(games[id].headline(ending)).not.toMatch(/NaN|undefined/);
  expect(v.is(resultSchema, { ...backups[0].results[0], ...outcome })).toBe(true);
}

function expectDescribed(id, ending) {
  const entry = findGame(id);
  expect(entry.describe(ending)).not.toMatch(/NaN|undefined|Infinity/);
  expect(entry.modeOf(ending.variant).rank(ending, 0)?.every(Number.isFinite) ?? true).toBe(true);
  expect([null, 0, 1, 2, 3]).toContain(starsOf(entry, ending));
}

const links = saves.flatMap(({ round: { game: id, deal, openedAt } }) => {
  const text = games[id].dealer.toLink(deal);
  if (!text) return [];
  const path = linkPath(id, text);
  return [path, withScore(findGame(id), path, sampleScore(id, seeded(openedAt)))];
});

fuzz(
  'link',
  fc.tuple(mutatedText(anyOf(links)), fc.boolean()),
  async ([path, pasted]) => {
    const { game, origin, params, query } = parseRoute(
      pasted ? findLink(`Try https://x.example/#/${path}!`) : path,
    );
    if (origin !== link) throw new Refusal('missing.text');
    const { dealer, dealSchema, rules } = games[game.id];
    const { text, version } = link.read({ params });
    const deal = await (version ? dealer.fromPuzzleLink(text) : dealer.fromLink(text));
    expect(v.parse(dealSchema, deal)).toEqual(deal);
    playOn(game.id, deal, rules.start(deal));
    const challenge = readChallenge(game, query);
    if (challenge)
      expectDescribed(game.id, { ...challenge, variant: games[game.id].variantOfDeal(deal) });
    return [game.id];
  },
  600,
);

const logs = saves
  .filter(({ round }) => games[round.game].dealer.toLink(round.deal))
  .map(({ round: { game: id, deal }, log }) => [id, deal, writeLog(games[id], deal, log)]);

fuzz(
  'log in a link',
  anyOf(logs).chain(([id, deal, text]) =>
    fc.tuple(
      fc.constant(id),
      fc.constant(deal),
      fc.oneof(
        mutatedText(fc.constant(text)),
        fc.nat(text.length).map((end) => text.slice(0, end)),
      ),
    ),
  ),
  ([id, deal, text]) => {
    const { state, ms } = readLog(games[id], deal, text);
    expect(ms.every(Number.isSafeInteger)).toBe(true);
    playOn(id, deal, state);
    return [id];
  },
  600,
);

const duels = ['8pf1z141z-ada45678-0-1-6', '10is5-ada45678-bo345678-5-8lc', '6pf0-ada45678'];

fuzz(
  'duel’s link',
  mutatedText(anyOf(duels)),
  (text) => {
    const { code, moves = [] } = readDuel(text);
    const { deal } = games.flood.linkPlay.fromCode(code, moves.length % 2 === 1);
    expect(v.parse(games.flood.dealSchema, deal)).toEqual(deal);
    expect(moves.filter((move) => !(move >= 0 && move < 6))).toEqual([]);
    playOn('flood', deal, games.flood.rules.start(deal));
    return ['flood'];
  },
  300,
  ['flood'],
);

fuzz(
  'ride’s link',
  mutatedText(
    anyOf(['from=Al&id=ada45678&stars=32x13&week=9xcfxx9&n=35', 'stars=00000&week=xxxxx01&to=36']),
  ),
  (query) => {
    const rival = readRival(query);
    if (rival)
      expect(
        v.is(friendSchema, {
          id: 'a',
          changedAt: 0,
          week: readWeek(query, '2027-01-04', rival, '2027-01-06'),
        }),
      ).toBe(true);
    return ['ride'];
  },
  300,
  ['ride'],
);

const released = readFileSync('tests/fixtures/v1/backup.json', 'utf8');
const files = [...backups.map(writeBackup), released, released];
const mutatedFiles = fc.oneof(
  mutatedText(anyOf(files)),
  mutatedValue(anyOf(files.map((file) => JSON.parse(file)))).map((value) => JSON.stringify(value)),
);

fuzz(
  'backup',
  fc.tuple(mutatedFiles, fc.constantFrom('utf8', 'utf8', 'latin1')),
  async ([text, encoding]) => {
    const open = async (bytes) => checkBackup(await readFrame(bytes.toString()), checkers);
    const backup = await open(Buffer.from(text, encoding));
    expect(await open(Buffer.from(writeBackup(backup)))).toEqual({ ...backup, unreadable: [] });
    const [device] = backups;
    const { saves, results } = (await planImport(backup, device)).additions;
    const ids = [...device.saves, ...saves].map(({ round }) => `round ${round.id}`);
    ids.push(...[...device.results, ...results].map(({ id }) => `result ${id}`));
    expect(ids, 'an import adds nothing twice').toEqual([...new Set(ids)]);
    for (const result of backup.results.filter(({ game }) => findGame(game))) {
      expectDescribed(result.game, result);
      expect(formatDay(result.finishedAt)).not.toMatch('Invalid');
    }
    const plays = backup.results.map(playOfResult);
    const now = { at: Date.UTC(2027, 0, 1), zone: 0 };
    expect(streakOf(plays, backup.settings.travel ?? [], now).best).toBeLessThanOrEqual(
      plays.length,
    );
    return backup.saves.map(({ round }) => round.game);
  },
  100,
);

/** Dealing is slow, so each set of options is tried once. */
const dealtWith = new Set();

fuzz('save', mutatedValue(anyOf(saves)), async (stored) => {
  const save = read(v.object({ round: roundSchema, log: v.array(entrySchema) }), stored);
  if (!save || !findGame(save.round.game)) throw new Refusal('save.badDeal');
  const game = games[save.round.game];
  const restored = restore(game, save);
  const { game: id, deal, variant, options, challenges } = restored.save.round;
  playOn(id, deal, restored.state);
  expect(roundLabel(findGame(id), save.round)).not.toMatch('Invalid');
  expect(variant).toBe(game.variantOfDeal(deal));
  for (const challenge of challenges) expectDescribed(id, { ...challenge, variant });

  const choice = JSON.stringify([id, options]);
  if (!dealtWith.has(choice)) {
    dealtWith.add(choice);
    expect(v.is(game.dealSchema, await dealAfresh(game, options, { deal, finished: true }))).toBe(
      true,
    );
  }
  return [id];
});

test('Play again deals the usual size when a stored round names one that is not on offer', async () => {
  expect((await dealAfresh(games.flood, { size: '1' })).board).toHaveLength(64);
  expect((await dealAfresh(games.numbers, { level: 'gone' })).cells).toHaveLength(20);
});
