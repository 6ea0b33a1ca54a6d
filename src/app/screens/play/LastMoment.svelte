<!-- Holds back the ticket while the board shows how the round ended. A fresh tap cuts that short. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { onFreshTap } from '../../../ui/input/presses.ts';
  import { prefersStill } from '../../../ui/motion.ts';

  let { prefetch, children }: { prefetch: () => Promise<unknown>; children: Snippet } = $props();

  const MOMENT_MS = 900;
  const STILL_MOMENT_MS = 300;
  let over = $state(false);

  onMount(() => {
    // The ticket is fetched meanwhile. If that fails, it is tried again and reported when it is due.
    prefetch().catch(() => {});
    const timer = setTimeout(() => (over = true), prefersStill() ? STILL_MOMENT_MS : MOMENT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => (over ? undefined : onFreshTap(() => (over = true))));
</script>

<!-- Keeps late taps off the board and the top bar. -->
<div></div>
{#if over}{@render children()}{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 1;
  }
</style>
