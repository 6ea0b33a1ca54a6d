import type { Backup } from '../../storage/backup-file.ts';
import { slotOf, type Save } from '../../storage/records.ts';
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
  conflicts: Conflict[];
  /** The settings as they would become, or null where the backup changes none. */
  settings: Settings | null;
}

/** Key order means nothing in a backup, so it must not make two equal values differ. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))
      : part,
  );

const actionsOf = ({ log }: Save) =>
  canonical([...log].map(({ action }) => action).filter((action) => action !== null));

export function planImport(backup: Backup, device: Backup & { settings: Settings }): ImportPlan {
  const finished = new Set(device.results.map(({ id }) => id));
  const tried = new Set(device.tried);
  const kept = new Set(device.damaged.map(({ id }) => id));
  const incoming = new Set(backup.saves.map(({ round }) => round.id));

  const saves: Save[] = [];
  const conflicts: Conflict[] = [];
  for (const save of backup.saves.filter(({ round }) => !finished.has(round.id))) {
    const same = device.saves.find(({ round }) => round.id === save.round.id);
    const rival =
      same ??
      device.saves.find(
        ({ round }) => !incoming.has(round.id) && slotOf(round) === slotOf(save.round),
      );
    if (!rival) saves.push(save);
    else if (!same || actionsOf(same) !== actionsOf(save))
      conflicts.push({ device: rival, backup: save });
  }

  const settings = {
    ...device.settings,
    ...backup.settings,
    name: backup.settings.name || device.settings.name,
    options: { ...device.settings.options, ...backup.settings.options },
    variants: { ...device.settings.variants, ...backup.settings.variants },
  };
  return {
    additions: {
      saves,
      results: backup.results.filter(({ id }) => !finished.has(id)),
      tried: backup.tried.filter((key) => !tried.has(key)),
      damaged: backup.damaged.filter(({ id }) => !kept.has(id)),
    },
    conflicts,
    settings: canonical(settings) === canonical(device.settings) ? null : settings,
  };
}
