<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { seconds, isSwarm, type State } from './rules.ts';

  let { state }: { state: State } = $props();

  const swarm = $derived(` Best streak ${state.bestStreak}, ${count(seconds(state), 'second')}.`);
</script>

<p class="muted">
  {count(state.kills, 'bug')} squashed, {count(state.misses, 'miss', 'misses')}.{isSwarm(state)
    ? swarm
    : ''}
</p>
