<!-- Cards in one column on a phone, and in two where there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(21rem, 40%)), 1fr));
    gap: inherit;
  }
</style>
