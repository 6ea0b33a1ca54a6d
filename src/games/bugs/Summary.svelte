<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { isSwarm, type State } from './rules.ts';

  let { state }: { state: State } = $props();

  const swarm = $derived(` Longest run: ${state.bestStreak}.`);
</script>

<p class="muted">
  {count(state.kills, 'bug')} squashed, {count(state.misses, 'miss', 'misses')}.{isSwarm(state)
    ? swarm
    : ''}
</p>
