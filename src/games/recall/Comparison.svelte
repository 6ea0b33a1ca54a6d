<!-- Two numbers of one length, digit above digit, wrapping together. -->
<script lang="ts">
  import Digits from './Digits.svelte';

  let { answer, typed, marked }: { answer: string; typed: string; marked: number[] } = $props();
</script>

<div class="both">
  <div><Digits digits={answer} /></div>
  <div class="typed"><Digits digits={typed} {marked} /></div>
</div>

<style>
  /* Both lie in one cell, with a line's room between their rows, and the second a line lower. */
  .both {
    --row-gap: 1.75em;
    display: grid;
    grid-template-columns: 100%;
  }
  .both > div {
    grid-area: 1 / 1;
  }
  .typed {
    padding-top: 1.25em;
    color: var(--muted);
  }
</style>
