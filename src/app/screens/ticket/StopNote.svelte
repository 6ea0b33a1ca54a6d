<!-- On a stop's ticket: the ride so far, with the train moving on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { hasDate, type Stops } from '../../round/ride.ts';
  import { cue } from '../../state/feedback.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import Track from '../ride/Track.svelte';

  let { ride, result, fresh }: { ride: Stops; result: Result; fresh: boolean } = $props();

  const index = $derived(ride.stops.findIndex(({ game }) => game.id === result.game));

  onMount(() => {
    if (fresh && !ride.next && !result.practice) cue('chime');
  });
</script>

<Track
  {ride}
  livery={settings.current.livery}
  from={fresh && !result.practice ? index : undefined}
/>
{#if hasDate(ride) && ride.stops[index]?.result?.id !== result.id}
  <p class="muted">{t('ticket.firstTryCounts')}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
