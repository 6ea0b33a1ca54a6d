<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { offline } from '../../platform/offline.svelte.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { notices, type Notice } from './notices.svelte.ts';
  import { reloadIfOnline } from './reload.ts';

  let { playing }: { playing: boolean } = $props();

  const causes = {
    full: 'notice.storage.full',
    unavailable: 'notice.storage.unavailable',
    held: 'notice.storage.held',
    newer: 'notice.storage.newer',
    lost: 'storage.lost',
    replaced: 'notice.storage.newer',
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
      text: 'notice.error',
      action: { label: 'notice.reload', run: reloadIfOnline },
    });
  }
</script>

<svelte:window
  onerror={(event) => reportError('error' in event && event.error)}
  onunhandledrejection={({ reason }) => reportError(reason)}
/>

<aside aria-label={t('notice.region')} aria-live="polite">
  {#if storage.problem}
    <div>
      <p role="alert">{t(causes[storage.problem])}</p>
      {#if ['lost', 'newer', 'replaced'].includes(storage.problem)}
        <button onclick={reloadIfOnline}>{t('notice.reload')}</button>
      {/if}
    </div>
  {/if}
  {#each notices.list as notice (notice)}
    <div>
      <p role="alert">{t(notice.text)}</p>
      {#if notice.action}
        <button onclick={() => dismiss(notice, notice.action?.run)}>
          {t(notice.action.label)}
        </button>
      {/if}
      <button onclick={() => dismiss(notice)}>{t('notice.dismiss')}</button>
    </div>
  {/each}
  {#if offline.updateWaiting && !playing}
    <div>
      <p>{t('notice.updateReady')}</p>
      <button onclick={() => offline.applyUpdate()}>{t('notice.update')}</button>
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
