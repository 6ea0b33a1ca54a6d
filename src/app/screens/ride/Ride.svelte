<!-- A date's five stops, and once they are done, the ride's ticket. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { openDate } from '../../../engine/calendar.ts';
  import { Refusal } from '../../../engine/refusal.ts';
  import { rideNumber } from '../../../engine/ride.ts';
  import { t } from '../../../messages/t.ts';
  import type { Rival } from '../../../storage/records.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { share, train } from '../../../ui/icons.ts';
  import Platform from '../../parts/Platform.svelte';
  import { TRIP_PATH } from '../../round/express/trip.ts';
  import { prepareStop } from '../../round/origins/ride.ts';
  import { readRide, ridePath, type Ride, skipStop } from '../../round/ride.ts';
  import { router } from '../../shell/router.svelte.ts';
  import Trouble from '../../shell/Trouble.svelte';
  import { friends } from '../../state/friends.svelte.ts';
  import { now, today } from '../../state/now.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import Arrival from '../progress/postcards/Arrival.svelte';
  import { hasRidden } from './link.ts';
  import RideTicket from './RideTicket.svelte';
  import ShareRide from './ShareRide.svelte';
  import Together from './Together.svelte';
  import { meetRivals, visitRide } from './visit.ts';
  import WayOn from './WayOn.svelte';

  let { asked, query }: { asked?: string; query: string } = $props();

  let date = $state<string>();
  let shown = $state.raw<{ ride: Ride; rivals: Rival[] }>();
  let refusal = $state.raw<Refusal>();
  let sharing = $state(false);
  let left = false;

  onMount(() => {
    visitRide(asked, query).then(arrive, (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    });
    return () => (left = true);
  });

  function arrive(at: string) {
    if (left) return;
    // The address names the date, so that a reload after midnight finds the same ride.
    router.amend(ridePath(at));
    date = at;
  }

  async function refresh(at: string) {
    const [ride, note] = await Promise.all([
      readRide(store, at),
      store.rides.get(at),
      friends.refresh(),
    ]);
    const rivals = note.rivals.filter((one) => hasRidden(one) && !friends.find(one)?.removed);
    shown = { ride, rivals };
    meetRivals(ride, rivals);
    if (ride.next) void prepareStop(ride.next.game, at);
  }

  $effect(() => {
    void storage.revision;
    if (date) void refresh(date);
  });

  async function skip(game: string, at: string) {
    await skipStop(store, game, at);
    await refresh(at);
    // The button is removed after the last stop, so move the focus.
    if (!shown?.ride.next) focusScreen();
  }

  /** An earlier ride's ticket is a record, and no arrival. */
  const isCurrent = $derived(date === today() || date === openDate(now()));

  const title = $derived.by(() => {
    if (shown && !shown.ride.next) return t('ride.end');
    if (!date || date === today()) return t('title.today');
    return t('round.ride', { number: rideNumber(date) });
  });
</script>

{#if refusal}
  <Trouble title={t('play.failed.link')}>{t(refusal.reason)}</Trouble>
{:else}
  <Platform {title}>
    {#if shown && !shown.ride.next && isCurrent}<Arrival date={shown.ride.date} />{/if}
    {#if shown}<RideTicket ride={shown.ride} rivals={shown.rivals} /><Together
        ride={shown.ride}
        rivals={shown.rivals}
      />{/if}

    {#snippet actions()}
      {#if shown?.ride.next}
        {const { ride } = $derived(shown)}
        <WayOn
          next={shown.ride.next}
          begun={ride.begun}
          onskip={({ game }) => skip(game.id, ride.date)}
        />
      {:else if shown}
        <a class="button" href="#/{TRIP_PATH}"><Icon path={train} />{t('ride.rideOn')}</a>
        <button class="button primary large" onclick={() => (sharing = true)}>
          <Icon path={share} />{t('play.share')}
        </button>
      {/if}
    {/snippet}
  </Platform>
{/if}

{#if sharing && date}
  <ShareRide ride={shown!.ride} onclose={() => (sharing = false)} />
{/if}
