<script lang="ts">
  import type { MessageKey } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import { defaultSettings } from '../../storage/settings.ts';
  import { eraseAll } from '../../storage/whole-store.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { settings } from '../settings.svelte.ts';
  import { announceChange, store } from '../store.svelte.ts';

  let asking = $state.raw(false);
  let outcome = $state.raw<MessageKey | null>(null);

  async function erase() {
    outcome = null;
    try {
      await eraseAll(store);
    } catch {
      outcome = 'pages.delete.failed';
      return;
    }
    settings.change(defaultSettings);
    outcome = 'pages.erase.done';
    announceChange();
  }
</script>

<div class="stack">
  <button class="button danger" onclick={() => (asking = true)}>{t('pages.erase.action')}</button>
  <p class={{ offscreen: !outcome }} role="status">{outcome && t(outcome)}</p>
</div>

{#if asking}
  <Confirm
    --accent="var(--bad)"
    --on-colour="var(--paper)"
    title={t('pages.erase.title')}
    message={t('pages.erase.what')}
    action={t('pages.erase.action')}
    onconfirm={erase}
    onclose={() => (asking = false)}
  />
{/if}
