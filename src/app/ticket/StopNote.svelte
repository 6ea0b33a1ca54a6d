<!-- On a stop's ticket: the ride so far, with the train moving on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import { cue } from '../feedback.ts';
  import type { Ride } from '../ride/state.ts';
  import Track from '../ride/Track.svelte';

  let { ride, result, fresh }: { ride: Ride; result: Result; fresh: boolean } = $props();

  const index = $derived(ride.stops.findIndex(({ game }) => game.id === result.game));

  onMount(() => {
    if (fresh && !ride.next) cue('chime');
  });
</script>

<Track {ride} from={fresh ? index : undefined} />
{#if ride.stops[index]?.result?.id !== result.id}
  <p class="muted">{t('pages.ticket.firstTryCounts')}</p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
