<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { sideOf, type State } from './rules.ts';
  import { perfectTurns } from './solver.ts';
  import { nameOf } from './words.ts';

  let { state }: { state: State } = $props();

  const side = $derived(sideOf(state.deal));
</script>

{#if state.deal.match}
  <p>
    {nameOf(state, 0)} found {count(state.scores[0], 'pair')}, and {nameOf(state, 1)} found {state
      .scores[1]}.
    {#if state.conceded !== null}{nameOf(state, state.conceded)} conceded.{/if}
  </p>
{:else}
  <p>
    <b>{count(state.slips, 'memory slip')}.</b>
    Perfect memory takes {perfectTurns[side]} turns on average on {side}×{side}.
  </p>
{/if}
