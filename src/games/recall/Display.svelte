<!-- Gives a number of some length the largest type that fits, and scrolls once that would be tiny. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { length, children }: { length: number; children: Snippet } = $props();

  const groups = $derived(Math.ceil(length / 3));
  const across = $derived(Math.min(groups, Math.ceil(Math.sqrt(groups * 1.2))));
  const rows = $derived(Math.ceil(groups / across));
  const places = $derived(Math.min(length, across * 3));
  /** In ems, as Digits lays them out. */
  const width = $derived(places * 0.72 + (across - 1) * 0.44);
</script>

<div class="display" style="--width: {width}; --across: {across}; --rows: {rows}">
  <div class="window"><div class="lines">{@render children()}</div></div>
</div>

<style>
  .display {
    container-type: size;
  }
  .window {
    display: grid;
    height: 100%;
    overflow: hidden auto;
  }
  .lines {
    width: min(100cqw, var(--width) * 1em + 1px);
    margin: auto;
    font-size: clamp(0.875rem, min(96cqw / var(--width), 72cqh / var(--rows)), 96px);
  }
</style>
