<!-- The streak and this week's days, for the foot of a ride's ticket. -->
<script lang="ts">
  import type { Streak } from '../../../../engine/streak.ts';
  import { today } from '../../../state/now.ts';
  import { storage } from '../../../state/store.svelte.ts';
  import Marks from './Marks.svelte';
  import { readStreak } from './read.ts';
  import StreakHeading from './StreakHeading.svelte';

  let streak = $state.raw<Streak | null>(null);

  $effect(() => {
    void [storage.revision, today()];
    void readStreak().then((read) => (streak = read));
  });
</script>

<div class="stack">
  <StreakHeading {streak} />
  <Marks {streak} />
</div>

<style>
  div {
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
</style>
