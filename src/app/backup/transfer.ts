// Export and import, from the buttons to the store.
import { Refusal } from '../../engine/refusal.ts';
import { checkSize, readFrame, writeBackups } from '../../storage/backup-file.ts';
import { addAll, readAll } from '../../storage/whole-store.ts';
import { findGame } from '../catalogue.ts';
import { loadGame } from '../load.ts';
import { today } from '../now.ts';
import { settings } from '../settings.svelte.ts';
import { announceChange, reportCrowded, store } from '../store.svelte.ts';
import { checkBackup, type Unreadable } from './check.ts';
import { readText } from './files.ts';
import { planImport, type Conflict, type ImportPlan } from './plan.ts';

const readDevice = async () => ({ ...(await readAll(store)), settings: settings.current });

export interface Export {
  files: File[];
  /** Storage could not be read, so the files hold only what this page has in memory. */
  partial: boolean;
}

export async function makeExport(): Promise<Export> {
  const device = await readDevice();
  const { partial } = device;
  const files = writeBackups(device).map((text, index, { length }) => {
    const name = ['fivestop-backup', today(), partial && 'partial', length > 1 && index + 1];
    return new File([text], `${name.filter(Boolean).join('-')}.json`, { type: 'application/json' });
  });
  return { files, partial };
}

export type Preview = ImportPlan & { unreadable: Unreadable[] };

/** What importing a file would do. It changes nothing, and throws a `Refusal` for a bad file. */
export async function previewImport(file: File): Promise<Preview> {
  checkSize(file.size);
  const backup = await checkBackup(readFrame(await readText(file)), {
    parseResult: (record) => store.ranking.parse(record),
    async loadGame(id) {
      const entry = findGame(id);
      return entry && loadGame(entry);
    },
  });
  const device = await readDevice();
  // Planned against half a device, an import could overwrite the other half.
  if (device.partial) throw new Refusal('pages.backup.unavailable');
  return { ...planImport(backup, device), unreadable: backup.unreadable };
}

/** `taken` are the conflicts in which the player chose the backup's round. */
export async function applyImport(plan: ImportPlan, taken: readonly Conflict[]): Promise<void> {
  const { additions, updates, ended } = plan;
  const saves = [...additions.saves, ...taken.map(({ backup }) => backup)];
  const replaced = [...ended, ...taken.map(({ device }) => device)];
  const crowded = await addAll(
    store,
    { ...additions, saves, results: [...additions.results, ...updates] },
    replaced.map(({ round }) => round.id),
  );
  crowded.forEach(reportCrowded);
  if (plan.settings) settings.change(plan.settings);
  announceChange();
}
