<!-- A small card for up to six digits a line. It fills a square size container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `left` is how much of a showing's time the bar has left, from 0 to 1. */
  let { left, children }: { left?: number; children: Snippet } = $props();
</script>

<div class="sample">
  {@render children()}
  {#if left}<div class="bar" style="--left: {100 * left}%"></div>{/if}
</div>

<style>
  .sample {
    display: grid;
    align-content: center;
    gap: 0.2em;
    width: 100%;
    height: 100%;
    padding-inline: 9cqw;
    border-radius: 9cqw;
    background: var(--well);
    font-size: 17cqw;
  }
  .bar {
    height: 0.35em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--accent-ink) var(--left), var(--edge) 0);
  }
</style>
