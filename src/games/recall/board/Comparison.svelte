<!-- The right answer over what was typed, digit above digit, wrapping together. -->
<script lang="ts">
  import Flaps from './Flaps.svelte';

  interface Props {
    answer: string;
    typed: string;
    wrong: readonly number[];
    groups?: readonly number[];
    moving?: boolean;
  }
  let { answer, typed, wrong, groups, moving }: Props = $props();
</script>

<div class="both">
  <div><Flaps digits={answer} {groups} {moving} /></div>
  <div class="typed"><Flaps digits={typed} {groups} {wrong} tone="typed" /></div>
</div>

<style>
  /* The two share one grid cell, and are double-spaced and offset so that their rows alternate. */
  .both {
    --row-gap: 1.6em;
    display: grid;
    grid-template-columns: 100%;
  }
  .both > div {
    grid-area: 1 / 1;
  }
  .typed {
    padding-block-start: 1.28em;
  }
</style>
