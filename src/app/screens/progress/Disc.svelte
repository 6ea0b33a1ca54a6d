<!-- A game's sign. A hollow one stands for something that has not been played. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import Icon from '../../../ui/Icon.svelte';

  let { entry, hollow = false }: { entry: GameEntry; hollow?: boolean } = $props();
</script>

<span class={{ hollow }} style="--accent: {entry.colour}">
  <Icon path={entry.icon} size={20} />
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 36px;
    block-size: 36px;
    border: 2px solid var(--accent);
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
  }
  .hollow {
    border-color: var(--accent-ink);
    background: var(--card);
    color: var(--accent-ink);
  }
</style>
