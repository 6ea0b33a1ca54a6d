<!-- Renames a friend, or removes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameProblem } from '../../../engine/names.ts';
  import { t } from '../../../messages/t.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NameField from '../../parts/NameField.svelte';
  import { store } from '../../state/store.svelte.ts';
  import type { Companion } from './companions.ts';
  import { nameOfFriend } from './words.ts';

  interface Props {
    friend: Companion;
    onchange: () => void;
    onclose: () => void;
  }
  let { friend, onchange, onclose }: Props = $props();

  const id = $props.id();
  let typed = $state(untrack(() => friend.nickname || friend.name || ''));
  let removing = $state(false);
  const problem = $derived(typed.trim() ? nameProblem(typed.trim()) : null);

  function rename(event: Event) {
    event.preventDefault();
    if (problem) return;
    const nickname = typed.trim() === friend.name ? '' : typed.trim();
    for (const one of friend.ids) store.friends.rename(one, nickname);
    onchange();
    onclose();
  }

  function remove() {
    for (const one of friend.ids) store.friends.remove(one);
    onchange();
  }
</script>

{#if removing}
  <Confirm
    title={t('friends.remove.title')}
    message={t('friends.remove.text', { name: nameOfFriend(friend) })}
    action={t('home.remove.action')}
    onconfirm={remove}
    {onclose}
  />
{:else}
  <Dialog title={t('friends.one')} {onclose}>
    <form {id} onsubmit={rename}>
      <NameField
        label={t('ticket.name')}
        value={typed}
        error={problem && t(problem)}
        oninput={(text) => (typed = text)}
      />
    </form>
    <p class="muted">{t('friends.rename.note')}</p>
    <button class="button danger" onclick={() => (removing = true)}>
      {t('home.remove.action')}
    </button>
    {#snippet actions()}
      <button class="button" onclick={onclose}>{t('common.cancel')}</button>
      <button class="button primary" form={id}>{t('friends.rename')}</button>
    {/snippet}
  </Dialog>
{/if}
