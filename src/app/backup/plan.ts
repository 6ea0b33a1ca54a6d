// What a backup adds to a device. Nothing is stored here.
import { actionsOf, type Entry } from '../../engine/replay.ts';
import { Pace } from '../../platform/pace.ts';
import type { Backup } from '../../storage/backup-file.ts';
import { withChallenges } from '../../storage/challenges.ts';
import { mapParts } from '../../storage/parts.ts';
import { endingId, type Finished, type Save } from '../../storage/records.ts';
import { playOfResult } from '../../storage/results/days.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Contents } from '../../storage/whole-store.ts';
import { kindOf, placeOf } from '../round/origins/index.ts';
import { canonical } from './canonical.ts';
import { planSettings, type SettingsPlan } from './plan-settings.ts';

/** Two paused rounds for one place, of which the player keeps one. */
export interface Conflict {
  device: Save;
  backup: Save;
}

export interface ImportPlan {
  /** What the device lacks. */
  additions: Contents;
  /** The device's results that gain a name or a challenge from the backup. */
  updates: Finished[];
  /** The device's results that were deleted where the backup was made. */
  removals: Finished[];
  /** The device's paused rounds that the backup has played on to their end. */
  ended: Save[];
  conflicts: Conflict[];
  settings: SettingsPlan;
}

export type Device = Backup & { settings: Settings };

/** Whether one log has all the moves of another, and perhaps more after them. */
function continues(longer: Entry[], shorter: Entry[]): boolean {
  const start = actionsOf(shorter);
  return canonical(actionsOf(longer).slice(0, start.length)) === canonical(start);
}

/** By place: a result that stands there for good, as a daily's does. */
const ticketsOf = async (results: Finished[], pace: Pace) =>
  pace.index(await pace.filter(results, ({ origin }) => !!kindOf(origin).ticket), placeOf);

async function planResults(backup: Backup, device: Device, pace: Pace) {
  const known = await pace.index(device.results, endingId);
  const deleted = await pace.index([...device.deleted, ...backup.deleted], endingId);
  const tickets = await ticketsOf(device.results, pace);
  const paused = new Map(device.saves.map((save) => [save.round.id, save]));
  // A round where the device has a ticket already is a second try, which no other result ends.
  const firstTries = new Map(
    device.saves
      .filter(({ round }) => kindOf(round.origin).ticket && !tickets.has(placeOf(round)))
      .map((save) => [placeOf(save.round), save]),
  );
  const taken = new Set(device.results.map(({ id }) => id));
  const results: Finished[] = [];
  const updates: Finished[] = [];
  const ended = new Set<Save>();

  await pace.map(backup.results, (result) => {
    if (deleted.has(endingId(result))) return;
    const same = known.get(endingId(result));
    if (same) {
      const name = same.name || result.name;
      const challenges = withChallenges(same.challenges, result.challenges);
      if (name !== same.name || challenges.length > same.challenges.length) {
        updates.push({ ...same, name, challenges });
      }
      return;
    }
    // A round that went another way on this device stays paused, and keeps its id for its own result.
    const save = paused.get(result.id) ?? firstTries.get(placeOf(result));
    if (save && continues(result.log ?? [], save.log)) {
      ended.add(save);
      paused.delete(save.round.id);
    }
    const id = taken.has(result.id) || paused.has(result.id) ? endingId(result) : result.id;
    if (taken.has(id)) return;
    taken.add(id);
    results.push({ ...result, id });
  });

  const removals = [...deleted.keys()].flatMap((key) => known.get(key) ?? []);
  const finished = new Set([...taken, ...[...deleted.values()].map(({ id }) => id)]);
  const theirTickets = await ticketsOf(backup.results, pace);
  /** It has been finished, or is a first try at a place where the device has made its own. */
  const isOver = ({ round }: Save) =>
    finished.has(round.id) || (tickets.has(placeOf(round)) && !theirTickets.has(placeOf(round)));
  return { results, updates, removals, ended: [...ended], isOver };
}

function planRounds(incoming: Save[], paused: Save[]) {
  const ids = new Set(incoming.map(({ round }) => round.id));
  const byId = new Map(paused.map((save) => [save.round.id, save]));
  const others = paused.filter(({ round }) => !ids.has(round.id));
  const byPlace = new Map(others.map((save) => [placeOf(save.round), save]));

  const saves: Save[] = [];
  const conflicts: Conflict[] = [];
  for (const save of incoming) {
    const same = byId.get(save.round.id);
    const rival = same ?? byPlace.get(placeOf(save.round));
    if (!rival) saves.push(save);
    else if (!same || !continues(same.log, save.log) || !continues(save.log, same.log)) {
      conflicts.push({ device: rival, backup: save });
    }
  }
  return { saves, conflicts };
}

export async function planImport(
  backup: Backup,
  device: Device,
  pace = new Pace(),
): Promise<ImportPlan> {
  const { results, updates, removals, ended, isOver } = await planResults(backup, device, pace);
  const { saves, conflicts } = planRounds(
    backup.saves.filter((save) => !isOver(save)),
    device.saves.filter((save) => !ended.includes(save)),
  );
  const parts = await mapParts(async (name, { keyOf, addsTo }) => {
    const known = await pace.index<unknown>(device[name], keyOf);
    return pace.filter<unknown>(backup[name], (item) => {
      const own = known.get(keyOf(item));
      return own === undefined || !!addsTo?.(own, item);
    });
  });
  // An import never lowers a streak, so the day of a result that it removes still counts.
  const plays = new Map(removals.map((result) => [endingId(result), playOfResult(result)]));
  const deleted = parts.deleted.map((one) =>
    plays.has(endingId(one)) ? { ...one, play: plays.get(endingId(one)) } : one,
  );
  const additions = { saves, results, ...parts, deleted };
  const settings = await planSettings(backup, device, additions, pace);
  return { additions, updates, removals, ended, conflicts, settings };
}
