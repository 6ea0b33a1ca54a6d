<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../engine/refusal.ts';
  import type { Label, MessageKey } from '../../messages/phrase.ts';
  import { phrase } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import { isIos } from '../../platform/install.svelte.ts';
  import { isPersistent } from '../../platform/persistence.ts';
  import { problemOf } from '../../storage/database.ts';
  import { handOver } from './files.ts';
  import ImportDialog from './ImportDialog.svelte';
  import type { Conflict, ImportPlan } from './plan.ts';
  import { applyImport, makeExport, previewImport, type Export, type Preview } from './transfer.ts';

  let picker: HTMLInputElement;
  let persistent = $state.raw<boolean | null>(null);
  let preview = $state.raw<Preview | null>(null);
  /** An export that took so long that the share sheet needs another tap. */
  let ready = $state.raw<Export | null>(null);
  let status = $state.raw<Label | null>(null);
  let error = $state.raw<Label | null>(null);

  onMount(async () => {
    persistent = await isPersistent();
  });

  async function attempt(
    doing: MessageKey,
    work: () => Promise<Label | null>,
    explain: (failure: unknown) => MessageKey,
  ) {
    [status, error, ready] = [doing, null, null];
    try {
      status = await work();
    } catch (failure) {
      status = null;
      const cause = t(failure instanceof Refusal ? failure.reason : explain(failure));
      error = phrase('pages.backup.failed', { cause });
    }
  }

  async function send(made: Export): Promise<Label | null> {
    const fate = await handOver(made.files);
    if (fate === 'cancelled') return 'pages.backup.cancelled';
    if (fate === 'late') {
      ready = made;
      return 'pages.backup.ready';
    }
    if (!made.partial) return phrase('pages.backup.exported', { files: made.files.length });
    error = 'pages.backup.partial';
    return null;
  }

  const onexport = (made?: Export | null) =>
    attempt(
      'pages.backup.exporting',
      async () => send(made ?? (await makeExport())),
      () => 'pages.backup.notWritten',
    );

  function onpick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    void attempt(
      'pages.backup.reading',
      async () => {
        // Cleared so that choosing the same file again counts as a change.
        preview = await previewImport(file).finally(() => (input.value = ''));
        return null;
      },
      () => 'pages.backup.notRead',
    );
  }

  function onimport(plan: ImportPlan, taken: readonly Conflict[]) {
    const { results, saves } = plan.additions;
    preview = null;
    void attempt(
      'pages.backup.importing',
      async () => {
        await applyImport(plan, taken);
        const games = saves.length + taken.length;
        return phrase('pages.backup.imported', { results: results.length, games });
      },
      (failure) =>
        problemOf(failure) === 'full' ? 'pages.backup.full' : 'pages.backup.unavailable',
    );
  }
</script>

<section class="card stack">
  <h2>{t('pages.backup.title')}</h2>
  <p>{t('pages.backup.about')}</p>
  <div>
    <button class="button" data-costly onclick={() => onexport()}>
      {t('pages.backup.export')}
    </button>
    <button class="button" data-costly onclick={() => picker.click()}>
      {t('pages.backup.import')}
    </button>
  </div>
  <input bind:this={picker} type="file" hidden onchange={onpick} />
  <p class={{ offscreen: !status }} role="status">{status && t(status)}</p>
  {#if ready}
    <button class="button primary" onclick={() => onexport(ready)}>{t('pages.backup.save')}</button>
  {/if}
  {#if error}<p class="error" role="alert">{t(error)}</p>{/if}
  {#if persistent !== null}
    <p class="muted">{t(persistent ? 'pages.backup.persistent' : 'pages.backup.notPersistent')}</p>
  {/if}
  {#if isIos}<p class="muted">{t('pages.backup.ios')}</p>{/if}
</section>

{#if preview}<ImportDialog {preview} {onimport} onclose={() => (preview = null)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div .button {
    flex: 1 1 9rem;
    padding-inline: var(--space-2);
  }
</style>
