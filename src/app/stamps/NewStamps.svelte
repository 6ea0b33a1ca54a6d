<!-- On a ticket: the stamps that its result has just earned, if any. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import { newStamps, type Slot } from './earned.ts';
  import StampArt from './StampArt.svelte';

  let { result }: { result: Result } = $props();

  let slots = $state.raw<Slot[]>([]);

  onMount(async () => {
    // Offline before the app is stored, a game's stamps may not load. The ticket is whole without.
    slots = await newStamps(result).catch(() => []);
  });
</script>

{#if slots.length}
  <ul aria-label={t('pages.stamps.title')}>
    {#each slots as { stamp, entry } (stamp)}
      <li>
        <span><StampArt {stamp} {entry} held /></span>
        {t('pages.stamps.new', { name: t(stamp.name) })}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-4);
    font: var(--bold) var(--text-s) / 1.15 var(--sign);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    text-align: start;
  }
  span {
    flex: none;
    inline-size: 30px;
    rotate: -6deg;
    animation: stick var(--slow) var(--ease);
  }
  @keyframes stick {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
