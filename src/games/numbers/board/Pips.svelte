<!-- A limit as a row of pips, with stars under those that are the last to earn them. -->
<script lang="ts">
  import Stars from '../../../ui/Stars.svelte';
  import type { Marks } from '../model/levels.ts';

  interface Props {
    count: number;
    filled: number;
    marks?: Marks;
    /** The most stars still in reach. A mark for more is hollow, and one for fewer is quieter. */
    reach?: number;
  }
  let { count, filled, marks, reach = 0 }: Props = $props();
</script>

<span class="pips" dir="ltr" aria-hidden="true">
  {#each { length: count }, index}
    {const earns = $derived((marks?.lastIndexOf(index + 1) ?? -1) + 1)}
    <span class={{ filled: index < filled, lesser: earns < reach }}>
      {#if earns}<Stars count={earns > reach ? 0 : earns} of={earns} size={11} />{/if}
    </span>
  {/each}
</span>

<style>
  .pips {
    display: flex;
    flex: 1 1 4.5em;
    gap: 3px;
    min-inline-size: 0;
    /* Room for the stars under the last pip. */
    padding-inline: var(--space-1) var(--space-2);
  }
  .pips > span {
    position: relative;
    flex: 0 1 var(--space-6);
    block-size: var(--space-2);
    border-radius: var(--radius-full);
    background: var(--well);
    forced-color-adjust: none;
  }
  .pips > .filled {
    background: var(--accent-ink);
  }
  .pips > span > :global(*) {
    position: absolute;
    inset-block-start: 130%;
    inset-inline-start: 50%;
    translate: -50%;
  }
  .lesser > :global(*) {
    opacity: 0.55;
  }
</style>
