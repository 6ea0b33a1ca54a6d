<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../engine/refusal.ts';
  import { count } from '../../engine/words.ts';
  import { t } from '../../messages/t.ts';
  import { isIos } from '../../platform/install.svelte.ts';
  import { isPersistent } from '../../platform/persistence.ts';
  import { problemOf } from '../../storage/database.ts';
  import ImportDialog from './ImportDialog.svelte';
  import type { Conflict, ImportPlan } from './plan.ts';
  import { applyImport, exportBackup, previewImport, type Preview } from './transfer.ts';

  let picker: HTMLInputElement;
  let persistent = $state.raw<boolean | null>(null);
  let preview = $state.raw<Preview | null>(null);
  let status = $state.raw('');
  let error = $state.raw('');

  onMount(async () => {
    persistent = await isPersistent();
  });

  async function attempt(
    doing: string,
    work: () => Promise<string>,
    explain: (failure: unknown) => string,
  ) {
    [status, error] = [doing, ''];
    try {
      status = await work();
    } catch (failure) {
      status = '';
      error = `${failure instanceof Refusal ? t(failure.reason) : explain(failure)} Nothing was changed.`;
    }
  }

  const onexport = () =>
    attempt(
      'Exporting…',
      () => exportBackup().then(() => 'Backup exported.'),
      () => 'The backup could not be written.',
    );

  function onpick() {
    const file = picker.files?.[0];
    if (!file) return;
    void attempt(
      'Reading the file…',
      async () => {
        // Cleared so that choosing the same file again counts as a change.
        preview = await previewImport(file).finally(() => (picker.value = ''));
        return '';
      },
      () => 'The file could not be read, or a game that it needs did not load.',
    );
  }

  function onimport(plan: ImportPlan, taken: readonly Conflict[]) {
    const { results, saves } = plan.additions;
    preview = null;
    void attempt(
      'Importing…',
      async () => {
        await applyImport(plan, taken);
        return `Imported ${count(results.length, 'result')} and ${count(saves.length + taken.length, 'paused game')}.`;
      },
      (failure) =>
        problemOf(failure) === 'full' ? 'Storage is full.' : 'Storage is not available.',
    );
  }
</script>

<section class="card stack">
  <h2>Backup</h2>
  <p>One file with your paused games, results and settings, to keep or to take to a new phone.</p>
  <div>
    <button class="button" onclick={onexport}>Export backup</button>
    <button class="button" onclick={() => picker.click()}>Import backup</button>
  </div>
  <input bind:this={picker} type="file" hidden onchange={onpick} />
  <p class={{ offscreen: !status }} role="status">{status}</p>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#if persistent !== null}
    <p class="muted">
      {persistent
        ? 'Storage is persistent: the browser will not clear it by itself.'
        : 'Storage is not persistent: the browser may clear it when space runs low, or after long disuse.'}
    </p>
  {/if}
  {#if isIos}
    <p class="muted">
      On iOS, scores in Safari do not follow into the installed app. Export a backup in one, and
      import it in the other.
    </p>
  {/if}
</section>

{#if preview}<ImportDialog {preview} {onimport} onclose={() => (preview = null)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .button {
    flex: 1 1 9rem;
    padding-inline: 8px;
  }
</style>
