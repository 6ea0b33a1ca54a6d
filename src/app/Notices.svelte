<script lang="ts">
  import { t } from '../messages/t.ts';
  import { offline } from '../platform/offline.svelte.ts';
  import { focusScreen } from '../ui/focus.ts';
  import { notices, type Notice } from './notices.svelte.ts';
  import { reloadIfOnline } from './reload.ts';
  import { settings } from './settings.svelte.ts';
  import { storage } from './storage.svelte.ts';

  let { playing }: { playing: boolean } = $props();

  const causes = {
    full: 'core.notice.storage.full',
    unavailable: 'core.notice.storage.unavailable',
    held: 'core.notice.storage.held',
    newer: 'core.notice.storage.newer',
    lost: 'core.storage.lost',
  } as const;

  function dismiss(notice: Notice, then?: () => void) {
    notices.dismiss(notice);
    then?.();
    focusScreen();
  }

  /** For errors in a handler or a timer, which no boundary sees. */
  function reportError(error: unknown) {
    // The browser's refusals, such as an aborted request, have messages of their own.
    if (!(error instanceof Error) || error instanceof DOMException) return;
    notices.add({
      text: t('core.notice.error'),
      action: { label: t('core.notice.reload'), run: reloadIfOnline },
    });
  }
</script>

<svelte:window
  onerror={(event) => reportError('error' in event && event.error)}
  onunhandledrejection={({ reason }) => reportError(reason)}
/>

<aside aria-label={t('core.notice.region')} aria-live="polite">
  {#if storage.problem}
    <div>
      <p role="alert">{t(causes[storage.problem])}</p>
      {#if storage.problem === 'lost' || storage.problem === 'newer'}
        <button onclick={reloadIfOnline}>{t('core.notice.reload')}</button>
      {/if}
    </div>
  {:else if settings.unsaved}
    <div><p role="alert">{t('core.notice.settingsUnsaved')}</p></div>
  {/if}
  {#each notices.list as notice (notice)}
    <div>
      <p role="alert">{notice.text}</p>
      {#if notice.action}
        <button onclick={() => dismiss(notice, notice.action?.run)}>{notice.action.label}</button>
      {/if}
      <button onclick={() => dismiss(notice)}>{t('core.notice.dismiss')}</button>
    </div>
  {/each}
  {#if offline.updateWaiting && !playing}
    <div>
      <p>{t('core.notice.updateReady')}</p>
      <button onclick={() => offline.applyUpdate()}>{t('core.notice.update')}</button>
    </div>
  {/if}
</aside>

<style>
  aside {
    position: sticky;
    inset-block-start: 0;
    z-index: 5;
    flex: none;
    max-block-size: 40vh;
    overflow: auto;
    background: var(--gold);
    color: var(--on-gold);
    font: var(--font-small);
    line-height: 1.25;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding-inline: max(var(--gutter), 50% - 360px);
    border-block-end: 1px solid var(--pressed);
  }
  div:first-child {
    padding-block-start: env(safe-area-inset-top);
  }
  p {
    flex: 1 1 10rem;
    padding-block: var(--space-2);
  }
  button {
    min-block-size: var(--tap);
    padding-inline: var(--space-2);
    font-weight: var(--bold);
    text-decoration: underline;
    outline-color: currentColor;
    outline-offset: -3px;
  }
</style>
