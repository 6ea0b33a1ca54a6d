<!-- A friend's name over the record against them. It opens what can be done about them. -->
<script lang="ts" generics="One extends Companion & { record: HeadToHead }">
  import { isGuestId } from '../../../engine/rider.ts';
  import { t } from '../../../messages/t.ts';
  import type { HeadToHead } from '../../../storage/friends/meetings.ts';
  import type { Companion } from './companions.ts';
  import { freshnessOf, nameOfFriend } from './words.ts';

  let { friend, onopen }: { friend: One; onopen: (friend: One) => void } = $props();

  const { record } = $derived(friend);
</script>

<button onclick={() => onopen(friend)}>
  <bdi>{nameOfFriend(friend)}</bdi>
  <small>
    {#if !isGuestId(friend.id)}<span>{freshnessOf(friend)}</span>{/if}
    {#if record.ahead + record.level + record.behind}<span>{t('friends.record', record)}</span>{/if}
  </small>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    inline-size: 100%;
    min-block-size: var(--tap);
    text-align: start;
  }
  bdi {
    justify-self: start;
    font: var(--font-button);
    overflow-wrap: anywhere;
    text-decoration: underline var(--edge) 2px;
    text-underline-offset: 3px;
  }
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
