// What a backup adds to a device. Nothing is stored here.
import { placeOf } from '../../engine/origin.ts';
import { actionsOf, type Entry } from '../../engine/replay.ts';
import { mergeTravel } from '../../engine/streak.ts';
import type { Backup } from '../../storage/backup-file.ts';
import { withChallenges } from '../../storage/challenges.ts';
import { endingId, type Finished, type RideNote, type Save } from '../../storage/records.ts';
import { mergeNotes } from '../../storage/rides.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Contents } from '../../storage/whole-store.ts';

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
  /** The device's paused rounds that the backup has played on to their end. */
  ended: Save[];
  conflicts: Conflict[];
  /** The settings as they would become, or null where the backup changes none. */
  settings: Settings | null;
}

type Device = Backup & { settings: Settings };

/** Key order means nothing in a backup, so it must not make two equal values differ. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))
      : part,
  );

/** Whether one log has all the moves of another, and perhaps more after them. */
function continues(longer: Entry[], shorter: Entry[]): boolean {
  const start = actionsOf(shorter);
  return canonical(actionsOf(longer).slice(0, start.length)) === canonical(start);
}

function planResults(backup: Backup, device: Device) {
  const known = new Map(device.results.map((result) => [endingId(result), result]));
  const paused = new Map(device.saves.map((save) => [save.round.id, save]));
  const taken = new Set(device.results.map(({ id }) => id));
  const results: Finished[] = [];
  const updates: Finished[] = [];
  const ended: Save[] = [];

  for (const result of backup.results) {
    const same = known.get(endingId(result));
    if (same) {
      const name = same.name || result.name;
      const challenges = withChallenges(same.challenges, result.challenges);
      if (name !== same.name || challenges.length > same.challenges.length) {
        updates.push({ ...same, name, challenges });
      }
      continue;
    }
    // A round that went another way on this device stays paused, and keeps its id for its own result.
    const save = paused.get(result.id);
    if (save && result.log && continues(result.log, save.log)) {
      ended.push(save);
      paused.delete(result.id);
    }
    const id = taken.has(result.id) || paused.has(result.id) ? endingId(result) : result.id;
    if (taken.has(id)) continue;
    taken.add(id);
    results.push({ ...result, id });
  }
  return { results, updates, ended, finished: taken };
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

/** The notes that tell the device something new. */
function planRides(incoming: RideNote[], present: RideNote[]): RideNote[] {
  const known = new Map(present.map((note) => [note.date, note]));
  const contents = ({ skipped, rivals }: RideNote) =>
    canonical([...skipped, ...rivals].map(canonical).sort());
  return incoming.filter((note) => {
    const own = known.get(note.date);
    return !own || contents(mergeNotes(note, own)) !== contents(own);
  });
}

export function planImport(backup: Backup, device: Device): ImportPlan {
  const { results, updates, ended, finished } = planResults(backup, device);
  const { saves, conflicts } = planRounds(
    backup.saves.filter(({ round }) => !finished.has(round.id)),
    device.saves.filter((save) => !ended.includes(save)),
  );
  const tried = new Set(device.tried);
  const kept = new Set(device.damaged.map(({ id }) => id));
  const settings = {
    ...device.settings,
    ...backup.settings,
    name: backup.settings.name || device.settings.name,
    options: { ...device.settings.options, ...backup.settings.options },
    met: [...new Set([...device.settings.met, ...(backup.settings.met ?? [])])],
    travel: mergeTravel(device.settings.travel, backup.settings.travel ?? []),
    variants: { ...device.settings.variants, ...backup.settings.variants },
  };
  return {
    additions: {
      saves,
      results,
      rides: planRides(backup.rides, device.rides),
      tried: backup.tried.filter((key) => !tried.has(key)),
      damaged: backup.damaged.filter(({ id }) => !kept.has(id)),
    },
    updates,
    ended,
    conflicts,
    settings: canonical(settings) === canonical(device.settings) ? null : settings,
  };
}
