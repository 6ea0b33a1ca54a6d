<!-- The player's record against a friend, as a sentence. -->
<script lang="ts">
  import { friendIdOf, type Sender } from '../../../engine/rider.ts';
  import { t } from '../../../messages/t.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { store } from '../../state/store.svelte.ts';
  import { readCompanions } from './companions.ts';

  let { sender }: { sender: Sender } = $props();

  const id = $derived(friendIdOf(sender));
</script>

{#await readCompanions(store) then all}
  {const record = $derived(all.find(({ ids }) => id && ids.includes(id))?.record)}
  {#if record}
    {t('versus.tally', { name: friends.nameOf(sender) || t('versus.sender'), ...record })}
  {/if}
{/await}
