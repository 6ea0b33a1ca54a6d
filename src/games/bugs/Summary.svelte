<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { isSwarm, seconds, type State } from './rules.ts';

  let { state }: { state: State } = $props();
</script>

<p class="muted">
  {count(state.kills, 'bug')} squashed, {count(state.misses, 'miss', 'misses')}.
  {#if isSwarm(state)}
    You held out for {count(seconds(state), 'second')}, with a best streak of {state.bestStreak}.
  {/if}
</p>
