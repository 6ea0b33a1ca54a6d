<!-- After a ride: the next station of the line that was ridden last. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { catalogue } from '../catalogue.ts';
  import { readProgress } from '../line/read.ts';

  let found = $state.raw<{ game: GameEntry; next: number }>();

  onMount(async () => {
    const lines = await Promise.all(
      catalogue.map(
        async (game) => game.line && { game, ...(await readProgress(game, game.line)) },
      ),
    );
    [found] = lines
      .flatMap((line) => (line?.next ? { ...line, next: line.next } : []))
      .sort((one, other) => other.improvedAt - one.improvedAt);
  });
</script>

{#if found}
  <a class="button" href="#/{found.game.id}/line/{found.next}">
    {t('pages.ride.rideOn', { game: t(found.game.name), number: found.next })}
  </a>
{/if}
