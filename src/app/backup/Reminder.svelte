<!-- Home's line for a week of play that has no backup, where the browser may clear its storage. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { phrase } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import { isPersistent } from '../../platform/persistence.ts';
  import type { Day } from '../../storage/results/days.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import Icon from '../../ui/Icon.svelte';
  import { close } from '../../ui/icons.ts';
  import { loadRecords } from '../shell/downloads.ts';
  import { notices } from '../shell/notices.svelte.ts';
  import { today } from '../state/now.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { isBackupDue } from './due.ts';
  import type { Export } from './transfer.ts';

  let { days }: { days: readonly Day[] } = $props();

  let persistent = $state.raw(true);
  let busy = $state.raw(false);
  /** An export that took so long that the share sheet needs another tap. */
  let ready = $state.raw<Export | null>(null);

  const { backupReminder, exportedOn } = $derived(settings.current);

  onMount(async () => {
    persistent = await isPersistent();
  });

  async function onexport() {
    if (busy) return;
    busy = true;
    try {
      const { makeExport, sendExport } = await loadRecords();
      const made = ready ?? (await makeExport());
      const fate = await sendExport(made);
      ready = fate === 'late' ? made : null;
      if (fate !== 'sent') return;
      const exported = phrase('backup.exported', { files: made.files.length });
      notices.add({ text: made.partial ? 'backup.partial' : exported, passing: true });
      focusScreen();
    } catch {
      notices.add({ text: 'backup.notWritten', passing: true });
    } finally {
      busy = false;
    }
  }

  function ondismiss() {
    settings.change({ backupReminder: false });
    // The button is removed with the line, so move the focus.
    focusScreen();
  }
</script>

{#if !persistent && backupReminder && isBackupDue(days, exportedOn, today())}
  <div>
    <p>{t('backup.reminder')}</p>
    <button class="button quiet export" aria-busy={busy} onclick={onexport}>
      {t(ready ? 'backup.save' : 'backup.export')}
    </button>
    <button class="button icon" aria-label={t('notice.dismiss')} onclick={ondismiss}>
      <Icon path={close} size={18} />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding-inline-start: var(--space-1);
  }
  p {
    flex: 1 1 9rem;
    color: var(--muted);
    font: var(--font-caption);
  }
  .export {
    padding-inline: var(--space-2);
    color: var(--ink);
    text-decoration: underline;
  }
</style>
