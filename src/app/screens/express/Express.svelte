<!-- Choosing a trip, the trip under way, and its ticket. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward } from '../../../ui/icons.ts';
  import Message from '../../parts/Message.svelte';
  import Platform from '../../parts/Platform.svelte';
  import {
    gamesOf,
    isOver,
    readTrip,
    TRIP_PATH,
    TRIP_TICKET_PATH,
    type Trip,
  } from '../../round/express/trip.ts';
  import { onwardOfTrip } from '../../round/origins/express.ts';
  import { newId } from '../../round/seed.ts';
  import { app } from '../../round/surroundings.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { storage } from '../../state/store.svelte.ts';
  import { failureText } from '../play/failure.ts';
  import TripChoice from './TripChoice.svelte';
  import TripPaper from './TripPaper.svelte';

  /** `ticket` shows the latest trip's ticket, where the route would else ask for a new trip. */
  let { ticket }: { ticket: boolean } = $props();

  let trip = $state.raw<Trip | null>();
  let failure = $state.raw<{ error: unknown }>();
  let noGames = $state(false);
  let busy = $state(false);
  let left = false;
  onDestroy(() => (left = true));

  const endTrip = () => settings.change({ trip: { ...settings.current.trip, ended: true } });

  async function refresh() {
    const latest = await readTrip(app);
    // A trip's ticket is shown once, even if its last puzzle was quit or the app was closed on it.
    const isUnseen = latest && !latest.ended && isOver(latest);
    if (isUnseen) endTrip();
    if (left) return;
    if (isUnseen && !ticket) return router.go(TRIP_TICKET_PATH, { replace: true });
    if (ticket && !isUnseen && !(latest?.ended && latest.puzzles))
      return router.redirect(TRIP_PATH);
    trip = ticket || !latest?.ended ? latest : null;
  }

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  async function goOn() {
    if (busy) return;
    busy = true;
    try {
      const path = await onwardOfTrip(app);
      if (!left) router.go(path);
    } catch (error) {
      failure = { error };
    } finally {
      busy = false;
    }
  }

  function start() {
    const choice = settings.current.tripChoice;
    const games = gamesOf(choice).map(({ id }) => id);
    noGames = !games.length;
    if (noGames || busy) return;
    settings.change({ trip: { id: newId(), minutes: choice.minutes, games, ended: false } });
    void goOn();
  }

  function stopEarly() {
    endTrip();
    router.go(TRIP_TICKET_PATH, { replace: true });
  }
</script>

<Platform
  title={t(ticket ? 'trip.end' : 'express.name')}
  subtitle={trip === null ? t('express.tagline') : undefined}
>
  {#if trip}
    <TripPaper {trip} done={ticket} />
  {:else if trip === null}
    <div class="stack"><TripChoice /></div>
  {/if}

  {#snippet actions()}
    {#if trip && ticket}
      <button class="button primary large" onclick={() => router.go(TRIP_PATH, { replace: true })}>
        {t('trip.another')}<Icon path={onward} />
      </button>
    {:else if trip}
      <button class="button" data-costly onclick={stopEarly}>{t('trip.stop')}</button>
      <button class="button primary large" aria-busy={busy} onclick={goOn}>
        {t('common.continue')}<Icon path={onward} />
      </button>
    {:else if trip === null}
      {#if noGames}<p class="error" role="alert">{t('trip.noGames')}</p>{/if}
      <button class="button primary large" aria-busy={busy} onclick={start}>
        {t('trip.start')}<Icon path={onward} />
      </button>
    {/if}
  {/snippet}
</Platform>

{#if failure}
  <Message title={t('play.failed.open')} onclose={() => (failure = undefined)}>
    <p>{failureText(failure.error)}</p>
  </Message>
{/if}
