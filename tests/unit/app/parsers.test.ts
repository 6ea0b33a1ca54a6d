// Mutated input for the three parsers. `npm run fuzz` runs these same properties for much longer.
import { checkers, games, guesses, sampleBackup } from '../../support/games.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkBackup } from '../../../src/app/backup/check.ts';
import { planImport } from '../../../src/app/backup/plan.ts';
import { findGame } from '../../../src/app/catalogue.ts';
import { formatDay, roundLabel } from '../../../src/app/format.ts';
import { findLink } from '../../../src/app/links/paste.ts';
import { readChallenge, readDealText } from '../../../src/app/links/read.ts';
import { writeLink } from '../../../src/app/links/write.ts';
import { restore } from '../../../src/app/round/restore.ts';
import { parseRoute } from '../../../src/app/routes.ts';
import { streak } from '../../../src/engine/daily.ts';
import * as v from '../../../src/engine/parse.ts';
import { seeded } from '../../../src/engine/random.ts';
import { Refusal } from '../../../src/engine/refusal.ts';
import { advance } from '../../../src/engine/replay.ts';
import { readFrame, writeBackup } from '../../../src/storage/backup-file.ts';
import { entrySchema, roundSchema } from '../../../src/storage/records.ts';
import { mutatedText, mutatedValue } from '../../support/mutate.ts';

const minutes = Number(process.env.FUZZ_MINUTES ?? 0);
const backups = await Promise.all([1, 2, 3, 4, 5, 6].map(sampleBackup));
const saves = backups.flatMap((backup) => backup.saves);

/** Every input must end in a refusal, or in a value that passes the rest of `accept`. */
function fuzz(name, inputs, accept) {
  test(
    `a mutated ${name} is refused clearly, or is valid`,
    { timeout: (minutes + 2) * 60_000 },
    async () => {
      const seen = { accepted: 0, refused: 0, slowestMs: 0 };
      const property = fc.asyncProperty(inputs, async (input) => {
        const started = performance.now();
        try {
          await accept(input);
          seen.accepted++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(error.message).toMatch(/^\S.{8,200}\.$/su);
          seen.refused++;
        }
        seen.slowestMs = Math.max(seen.slowestMs, Math.round(performance.now() - started));
      });
      const long = { numRuns: Infinity, interruptAfterTimeLimit: minutes * 60_000 };
      await fc.assert(property, minutes ? long : { numRuns: 400 });
      if (minutes) console.log(name, seen);
      expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(10);
    },
  );
}

/** A state that was let in can be played on, described and shared. */
function playOn(id, deal, start) {
  const game = games[id];
  const random = seeded(1);
  let state = start;
  for (let tried = 0; tried < 12; tried++)
    state = advance(game.rules, state, guesses[id](random)) ?? state;
  expect(game.dealer.toLink(deal)).toMatch(/^[\w-]+$/);
  const outcome = game.rules.outcome(state);
  if (outcome) expectDescribed(id, outcome);
}

function expectDescribed(id, score) {
  expect(findGame(id).describe(score)).not.toMatch(/NaN|undefined|Infinity/);
  expect(findGame(id).rank(score, 0)?.every(Number.isFinite) ?? true).toBe(true);
}

const links = saves.flatMap(({ round }) => {
  const entry = findGame(round.game);
  const text = games[round.game].dealer.toLink(round.deal);
  const facts = Object.fromEntries(entry.facts.map((fact) => [fact, 7]));
  const score = { name: '100% #1 & co', verdict: 'won', facts, assisted: true, activeMs: 9000 };
  return [writeLink(entry, text), writeLink(entry, text, score)];
});

fuzz(
  'link',
  fc.tuple(mutatedText(fc.constantFrom(...links)), fc.boolean()),
  async ([path, pasted]) => {
    const { game, target } = parseRoute(
      pasted ? findLink(`Try https://x.example/#/${path}!`) : path,
    );
    if (target?.kind !== 'link') throw new Refusal('This is no deal’s route.');
    const { dealer, dealSchema, rules } = games[game.id];
    const deal = await dealer.fromLink(readDealText(target));
    expect(dealSchema(deal)).toEqual(deal);
    playOn(game.id, deal, rules.start(deal));
    const challenge = readChallenge(game, target.query);
    if (challenge) expectDescribed(game.id, challenge);
  },
);

const files = backups.map(writeBackup);
const mutatedFiles = fc.oneof(
  mutatedText(fc.constantFrom(...files)),
  mutatedValue(fc.constantFrom(...files.map((file) => JSON.parse(file)))).map((value) =>
    JSON.stringify(value),
  ),
);

fuzz(
  'backup',
  fc.tuple(mutatedFiles, fc.constantFrom('utf8', 'utf8', 'utf16le')),
  async ([text, encoding]) => {
    const open = (bytes) => checkBackup(readFrame(bytes), checkers);
    const backup = await open(Buffer.from(text, encoding));
    expect(await open(Buffer.from(writeBackup(backup)))).toEqual({ ...backup, unreadable: [] });
    expect(planImport(backup, backups[0]).additions.saves.length).toBeLessThanOrEqual(
      backup.saves.length,
    );
    for (const result of backup.results.filter(({ game }) => findGame(game))) {
      expectDescribed(result.game, result);
      expect(formatDay(result.finishedAt)).not.toMatch('Invalid');
    }
    const dailies = backup.results.flatMap(({ daily }) => daily ?? []);
    expect(streak(dailies, { at: Date.UTC(2027, 0, 1), zone: 0 }).length).toBeLessThanOrEqual(
      dailies.length,
    );
  },
);

fuzz('save', mutatedValue(fc.constantFrom(...saves)), (stored) => {
  const save = v.read(v.object({ round: roundSchema, log: v.array(entrySchema) }), stored);
  if (!save || !findGame(save.round.game))
    throw new Refusal('Its records do not fit their schemas.');
  const { state } = restore(games[save.round.game], save);
  expect(roundLabel(findGame(save.round.game), save.round)).not.toMatch('Invalid');
  playOn(save.round.game, save.round.deal, state);
});
