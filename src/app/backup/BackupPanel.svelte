<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../engine/refusal.ts';
  import type { Label, MessageKey } from '../../messages/phrase.ts';
  import { phrase } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import { isIos } from '../../platform/install.svelte.ts';
  import { Pace } from '../../platform/pace.ts';
  import { isPersistent } from '../../platform/persistence.ts';
  import { problemOf } from '../../storage/database.ts';
  import ImportDialog from './ImportDialog.svelte';
  import {
    applyImport,
    makeExport,
    previewImport,
    sendExport,
    type Choices,
    type Export,
    type Preview,
  } from './transfer.ts';

  let picker: HTMLInputElement;
  let persistent = $state.raw<boolean | null>(null);
  let preview = $state.raw<Preview | null>(null);
  /** An export that took so long that the share sheet needs another tap. */
  let ready = $state.raw<Export | null>(null);
  let status = $state.raw<Label | null>(null);
  let error = $state.raw<Label | null>(null);
  /** How much of an import's reading or storing is done. Null until one has taken a while. */
  let progress = $state.raw<number | null>(null);

  const pace = new Pace((done) => (progress = Math.max(progress ?? 0, done)));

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
      error = phrase('backup.failed', { cause });
    }
    progress = null;
  }

  async function send(made: Export): Promise<Label | null> {
    const fate = await sendExport(made);
    if (fate === 'cancelled') return 'backup.cancelled';
    if (fate === 'late') {
      ready = made;
      return 'backup.ready';
    }
    if (!made.partial) return phrase('backup.exported', { files: made.files.length });
    error = 'backup.partial';
    return null;
  }

  const onexport = (made?: Export | null) =>
    attempt(
      'backup.exporting',
      async () => send(made ?? (await makeExport())),
      () => 'backup.notWritten',
    );

  function onpick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    void attempt(
      'backup.reading',
      async () => {
        // Cleared so that choosing the same file again counts as a change.
        preview = await previewImport(file, pace).finally(() => (input.value = ''));
        return null;
      },
      () => 'backup.notRead',
    );
  }

  function onimport(plan: Preview, choices: Choices) {
    const { results, saves } = plan.additions;
    preview = null;
    void attempt(
      'backup.importing',
      async () => {
        await applyImport(plan, choices, pace);
        const games = saves.length + choices.taken.length;
        return phrase('backup.imported', { results: results.length, games });
      },
      (failure) => (problemOf(failure) === 'full' ? 'backup.full' : 'backup.unavailable'),
    );
  }
</script>

<section class="card stack">
  <h2>{t('backup.title')}</h2>
  <p>{t('backup.about')}</p>
  <div>
    <button class="button" data-costly onclick={() => onexport()}>
      {t('backup.export')}
    </button>
    <button class="button" data-costly onclick={() => picker.click()}>
      {t('backup.import')}
    </button>
  </div>
  <input bind:this={picker} type="file" hidden onchange={onpick} />
  <p class={{ offscreen: !status }} role="status">{status && t(status)}</p>
  {#if progress !== null && status}<progress aria-label={t(status)} value={progress}
    ></progress>{/if}
  {#if ready}
    <button class="button primary" onclick={() => onexport(ready)}>{t('backup.save')}</button>
  {/if}
  {#if error}<p class="error" role="alert">{t(error)}</p>{/if}
  {#if persistent !== null}
    <p class="muted">{t(persistent ? 'backup.persistent' : 'backup.notPersistent')}</p>
  {/if}
  {#if isIos}<p class="muted">{t('backup.ios')}</p>{/if}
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
  progress {
    inline-size: 100%;
    accent-color: var(--ink);
  }
</style>
