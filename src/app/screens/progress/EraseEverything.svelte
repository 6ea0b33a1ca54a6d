<script lang="ts">
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import { eraseAll } from '../../../storage/whole-store.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { announceChange, store } from '../../state/store.svelte.ts';

  let asking = $state.raw(false);
  let outcome = $state.raw<MessageKey | null>(null);

  async function erase() {
    outcome = null;
    try {
      await eraseAll(store);
    } catch {
      outcome = 'delete.failed';
      return;
    }
    outcome = 'erase.done';
    announceChange();
  }
</script>

<div class="stack">
  <button class="button danger" onclick={() => (asking = true)}>{t('erase.action')}</button>
  <p class={{ offscreen: !outcome }} role="status">{outcome && t(outcome)}</p>
</div>

{#if asking}
  <Confirm
    --accent="var(--bad)"
    --on-colour="var(--paper)"
    title={t('erase.title')}
    message={t('erase.what')}
    action={t('erase.action')}
    onconfirm={erase}
    onclose={() => (asking = false)}
  />
{/if}
