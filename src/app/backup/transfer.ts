// Export and import, from the buttons to the store.
import { Refusal } from '../../engine/refusal.ts';
import type { Pace } from '../../platform/pace.ts';
import { checkSize, readFrame, writeBackups } from '../../storage/backup-file.ts';
import { portable } from '../../storage/settings.ts';
import { addAll, readAll } from '../../storage/whole-store.ts';
import { findGame } from '../shell/catalogue.ts';
import { loadGame } from '../shell/load-game.ts';
import { today } from '../state/now.ts';
import { settings } from '../state/settings.svelte.ts';
import { announceChange, reportCrowded, store } from '../state/store.svelte.ts';
import { checkBackup, type Unreadable } from './check.ts';
import { handOver, readText } from './files.ts';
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
  const texts = await writeBackups({ ...device, settings: portable(device.settings) });
  const files = texts.map((text, index, { length }) => {
    const name = ['fivestop-backup', today(), partial && 'partial', length > 1 && index + 1];
    return new File([text], `${name.filter(Boolean).join('-')}.json`, { type: 'application/json' });
  });
  return { files, partial };
}

/** Hands an export to the player, and notes the date of a whole one. */
export async function sendExport({ files, partial }: Export): ReturnType<typeof handOver> {
  const fate = await handOver(files);
  if (fate === 'sent' && !partial) settings.change({ exportedOn: today() });
  return fate;
}

export type Preview = ImportPlan & { unreadable: Unreadable[] };

/** What importing a file would do. It changes nothing, and throws a `Refusal` for a bad file. */
export async function previewImport(file: File, pace: Pace): Promise<Preview> {
  checkSize(file.size);
  const frame = await readFrame(await readText(file), pace.part(0, 0.3));
  const checkers = {
    parseResult: (record: unknown) => store.ranking.parse(record),
    async loadGame(id: string) {
      const entry = findGame(id);
      return entry && loadGame(entry);
    },
  };
  const backup = await checkBackup(frame, checkers, pace.part(0.3, 0.9));
  const device = await readDevice();
  // Planned against half a device, an import could overwrite the other half.
  if (device.partial) throw new Refusal('backup.unavailable');
  return { ...(await planImport(backup, device, pace.part(0.95))), unreadable: backup.unreadable };
}

/** What the player chose in the dialog. */
export interface Choices {
  /** The conflicts in which the backup's round stays. */
  taken: readonly Conflict[];
  withSettings: boolean;
}

export async function applyImport(
  { additions, updates, removals, ended, settings }: ImportPlan,
  { taken, withSettings }: Choices,
  pace: Pace,
): Promise<void> {
  const added = {
    ...additions,
    saves: [...additions.saves, ...taken.map(({ backup }) => backup)],
    results: [...additions.results, ...updates],
    settings: (withSettings && settings.used) || settings.declined,
  };
  const rounds = [...ended, ...taken.map(({ device }) => device)].map(({ round }) => round.id);
  const crowded = await addAll(store, added, { rounds, results: removals }, pace);
  crowded.forEach(reportCrowded);
  announceChange();
}
