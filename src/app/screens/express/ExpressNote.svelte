<!-- What an Express puzzle's ticket adds: the rating, and the trip or the aim of the next puzzle. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Result } from '../../../storage/records.ts';
  import { nextPuzzle } from '../../round/express/puzzle.ts';
  import { readTrip, type Trip } from '../../round/express/trip.ts';
  import type { ExpressOrigin } from '../../round/origins/express.ts';
  import type { Surroundings } from '../../round/origins/kind.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import AimChoice from './AimChoice.svelte';
  import RatingNote from './RatingNote.svelte';
  import TripTrack from './TripTrack.svelte';

  interface Props {
    around: Surroundings;
    result: Result;
    origin: ExpressOrigin;
    fresh: boolean;
    celebrating?: boolean;
  }
  let { around, result, origin, fresh, celebrating = $bindable() }: Props = $props();

  let trip = $state.raw<Trip | null>(null);

  onMount(async () => {
    const latest = await readTrip(around);
    if (latest?.id === origin.trip?.id) trip = latest;
  });

  // Another aim means another puzzle, which is dealt while the ticket is being read.
  const aim = $derived(settings.current.aim);
  $effect(() => {
    void aim;
    if (fresh && !origin.trip) nextPuzzle(around, origin.only).catch(() => {});
  });
</script>

<RatingNote {result} difficulty={origin.difficulty} {fresh} bind:celebrating />
{#if trip}
  <TripTrack {trip} />
{:else if !origin.trip}
  <AimChoice quiet />
{/if}
