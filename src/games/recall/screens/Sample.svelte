<!-- A small departure board for up to six digits a line. It fills a square size container. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `left` is how much of a showing's time the bar has left, from 0 to 1. */
  let { left, children }: { left?: number; children: Snippet } = $props();
</script>

<div class="sample" dir="ltr">
  {@render children()}
  {#if left}<div class="bar" style:--left="{100 * left}%"></div>{/if}
</div>

<style>
  .sample {
    display: grid;
    align-content: center;
    gap: 0.25em;
    inline-size: 100%;
    block-size: 100%;
    padding-inline: 7cqw;
    border-radius: 10cqw;
    background: var(--night);
    font-size: 15.5cqw;
  }
  .bar {
    block-size: 0.25em;
    margin-block-start: 0.2em;
    border-radius: var(--radius-full);
    background: linear-gradient(90deg, var(--gold) var(--left), var(--night-well) 0);
  }
</style>
