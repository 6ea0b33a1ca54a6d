<!-- The white border of a postcard, which is paper in both themes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<span>{@render children()}</span>

<style>
  span {
    display: grid;
    padding: var(--border, 6px);
    border-radius: var(--radius-xs);
    background: var(--on-colour);
    box-shadow: var(--shadow-card);
  }
  span > :global(*) {
    grid-area: 1 / 1;
    min-inline-size: 0;
  }
</style>
