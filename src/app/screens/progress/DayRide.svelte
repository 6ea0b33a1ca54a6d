<!-- A date's ride in the calendar: how far it got, and the way into it. -->
<script lang="ts">
  import { rideNumber } from '../../../engine/ride.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { next } from '../../../ui/icons.ts';
  import { mostStarsOf, ridePath, type Ride } from '../../round/ride.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import Track from '../ride/Track.svelte';

  let { ride }: { ride: Ride } = $props();

  const label = $derived(
    t('calendar.ride', {
      number: rideNumber(ride.date),
      begun: String(ride.begun),
      stars: ride.stars,
      most: mostStarsOf(ride),
    }),
  );
</script>

<a href="#/{ridePath(ride.date)}" aria-label={label}>
  <span>{label}<Icon path={next} size={18} /></span>
  <Track {ride} livery={settings.current.livery} />
</a>

<style>
  a {
    display: block;
    padding-block: var(--space-2);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
  }
  a:active {
    background: var(--pressed);
  }
  span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block-end: var(--space-2);
    font: var(--font-button);
  }
</style>
