<script lang="ts">
  import { applyUpdate, offline } from '../platform/offline.svelte.ts';
  import { focusScreen } from '../ui/focus.ts';
  import { notices, type Notice } from './notices.svelte.ts';
  import { reloadIfOnline } from './reload.ts';
  import { settings } from './settings.svelte.ts';
  import { storage } from './store.svelte.ts';

  let { playing }: { playing: boolean } = $props();

  const causes = {
    full: 'storage is full. Free some space, or export a backup from Settings.',
    unavailable: 'storage is blocked or missing. You can still export a backup from Settings.',
    held: 'another tab is holding the database. Close other Fivestop tabs.',
    newer:
      'a newer version of Fivestop has stored its data here, and none of it is lost. Reload or update this one.',
  };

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
      text: 'Something went wrong. If the screen is stuck, reload it.',
      action: { label: 'Reload', run: reloadIfOnline },
    });
  }
</script>

<svelte:window
  onerror={(event) => reportError('error' in event && event.error)}
  onunhandledrejection={({ reason }) => reportError(reason)}
/>

<aside aria-label="Notices" aria-live="polite">
  {#if storage.problem}
    <div><p role="alert">Games are not being saved: {causes[storage.problem]}</p></div>
  {:else if settings.unsaved}
    <div><p role="alert">Settings are not being saved: storage is full or blocked.</p></div>
  {/if}
  {#each notices.list as notice (notice)}
    <div>
      <p role="alert">{notice.text}</p>
      {#if notice.action}
        <button onclick={() => dismiss(notice, notice.action?.run)}>{notice.action.label}</button>
      {/if}
      <button onclick={() => dismiss(notice)}>Dismiss</button>
    </div>
  {/each}
  {#if offline.updateWaiting && !playing}
    <div>
      <p>A new version is ready. Your games carry over.</p>
      <button onclick={applyUpdate}>Update</button>
    </div>
  {/if}
</aside>

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 5;
    flex: none;
    max-height: 40vh;
    overflow: auto;
    background: #ffd968;
    color: #1b1d24;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    padding-inline: max(12px, env(safe-area-inset-left), 50% - 360px);
    border-bottom: 1px solid #1b1d2440;
  }
  div:first-child {
    padding-top: env(safe-area-inset-top);
  }
  p {
    flex: 1 1 10rem;
    padding-block: 6px;
  }
  button {
    min-height: 44px;
    padding-inline: 10px;
    font-weight: 700;
    text-decoration: underline;
    outline-color: currentColor;
    outline-offset: -3px;
  }
</style>
