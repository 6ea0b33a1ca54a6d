<!-- On a ticket: the stamps and liveries that have just been earned, if any. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../../messages/t.ts';
  import { liveryOf } from '../../../parts/train/liveries.ts';
  import Train from '../../../parts/train/Train.svelte';
  import type { Prize } from '../liveries/earned.ts';
  import type { Slot } from './earned.ts';
  import StampArt from './StampArt.svelte';

  interface Props {
    readStamps: () => Promise<Slot[]>;
    readLiveries?: () => Promise<Prize[]>;
  }
  let { readStamps, readLiveries }: Props = $props();

  let slots = $state.raw<Slot[]>([]);
  let liveries = $state.raw<Prize[]>([]);

  onMount(async () => {
    // Offline before the app is stored, a game's stamps may not load. The ticket is whole without.
    [slots, liveries] = await Promise.all([readStamps().catch(() => []), readLiveries?.() ?? []]);
  });
</script>

{#if slots.length}
  <ul aria-label={t('stamps.title')}>
    {#each slots as { stamp, entry } (stamp)}
      <li>
        <span><StampArt {stamp} {entry} held /></span>
        {t('stamps.new', { name: t(stamp.name) })}
      </li>
    {/each}
  </ul>
{/if}
{#each liveries as { id, name } (id)}
  <a class="button quiet" href="#/progress/liveries">
    <span class="train"><Train livery={liveryOf(id)} /></span>
    {t('liveries.new', { name: t(name) })}
  </a>
{/each}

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
  .train {
    inline-size: 56px;
    rotate: none;
  }
  a.button {
    color: var(--ink);
    text-decoration: underline;
  }
  @keyframes stick {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
