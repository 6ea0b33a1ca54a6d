<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import type { State } from '../model/state.ts';

  let { state }: { state: State } = $props();

  const { kills, misses, bestStreak } = $derived(state);
</script>

<p class="muted">{t('bugs.summary', { kills, misses, run: bestStreak })}</p>

<style>
  p {
    text-align: center;
  }
</style>
