<!-- After a ride: the next station of the line that was ridden last. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { catalogue } from '../catalogue.ts';
  import { riddenLast } from '../line/progress.ts';
  import { readProgress, type LineProgress } from '../line/read.ts';

  let found = $state.raw<{ game: GameEntry; line: LineProgress }>();

  onMount(async () => {
    const lines = catalogue.map(async (game) => ({ game, line: await readProgress(game) }));
    found = riddenLast(await Promise.all(lines));
  });
</script>

{#if found?.line.next}
  <a class="button" href="#/{found.game.id}/line/{found.line.next}">
    {t('pages.ride.rideOn', { game: t(found.game.name), number: found.line.next })}
  </a>
{/if}
