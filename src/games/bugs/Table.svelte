<!-- Fills its parent, and holds a ground with a canvas on top. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    --ground: #efd7ac;
    --cloth: #fffdf7;
    --check: #5fa9b833;
    position: relative;
    inline-size: 100%;
    block-size: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    outline: 1px solid transparent;
    container-type: size;
  }
  :global([data-theme='dark']) div {
    --ground: #3d3028;
    --cloth: #17242c;
  }
</style>
