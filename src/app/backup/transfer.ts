// Export and import, from the buttons to the store.
import { t } from '../../messages/t.ts';
import { checkSize, readFrame, writeBackup } from '../../storage/backup-file.ts';
import { addAll, readAll } from '../../storage/whole-store.ts';
import { findGame } from '../catalogue.ts';
import { loadGame } from '../load.ts';
import { today } from '../now.ts';
import { settings } from '../settings.svelte.ts';
import { announceChange, store } from '../store.svelte.ts';
import { checkBackup } from './check.ts';
import { planImport, type Conflict, type ImportPlan } from './plan.ts';

const readDevice = async () => ({ ...(await readAll(store)), settings: settings.current });

export async function exportBackup(): Promise<void> {
  const file = new Blob([writeBackup(await readDevice())], { type: 'application/json' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `fivestop-backup-${today()}.json`;
  link.click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000);
}

export type Preview = ImportPlan & { unreadable: string[] };

/** What importing a file would do. It changes nothing, and throws a `Refusal` for a bad file. */
export async function previewImport(file: File): Promise<Preview> {
  checkSize(file.size);
  const backup = await checkBackup(readFrame(new Uint8Array(await file.arrayBuffer())), {
    parseResult: (record) => store.results.parse(record),
    async loadGame(id) {
      const entry = findGame(id);
      return entry && { name: t(entry.name), game: await loadGame(entry) };
    },
  });
  return { ...planImport(backup, await readDevice()), unreadable: backup.unreadable };
}

/** `taken` are the conflicts in which the player chose the backup's round. */
export async function applyImport(plan: ImportPlan, taken: readonly Conflict[]): Promise<void> {
  const saves = [...plan.additions.saves, ...taken.map(({ backup }) => backup)];
  await addAll(
    store,
    { ...plan.additions, saves },
    taken.map(({ device }) => device.round.id),
  );
  if (plan.settings) settings.change(plan.settings);
  announceChange();
}
