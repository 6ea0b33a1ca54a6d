<!-- A date's five stops, and once they are done, the ride's ticket. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../engine/refusal.ts';
  import { rideNumber } from '../../engine/ride.ts';
  import { t } from '../../messages/t.ts';
  import type { Rival } from '../../storage/records.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import Icon from '../../ui/Icon.svelte';
  import { onward, share } from '../../ui/icons.ts';
  import Later from '../Later.svelte';
  import { today } from '../now.ts';
  import Header from '../parts/Header.svelte';
  import { router } from '../router.svelte.ts';
  import { storage, store } from '../store.svelte.ts';
  import Trouble from '../Trouble.svelte';
  import { prepareStop, skipStop } from './moves.ts';
  import RideOn from './RideOn.svelte';
  import RideTicket from './RideTicket.svelte';
  import { readRide, ridePath, type Ride } from './state.ts';
  import { visitRide } from './visit.ts';

  let { asked, query }: { asked?: string; query: string } = $props();

  const shareRide = () => import('./ShareRide.svelte');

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
    const [ride, { rivals }] = await Promise.all([readRide(at), store.rides.get(at)]);
    shown = { ride, rivals };
    if (ride.next) void prepareStop(ride.next.game, at);
  }

  $effect(() => {
    void storage.revision;
    if (date) void refresh(date);
  });

  async function skip(game: string, at: string) {
    await skipStop(game, at);
    await refresh(at);
    // The last stop takes the button with it.
    if (!shown?.ride.next) focusScreen();
  }

  const title = $derived.by(() => {
    if (shown && !shown.ride.next) return t('pages.ride.end');
    if (!date || date === today()) return t('pages.title.today');
    return t('core.round.ride', { number: rideNumber(date) });
  });
</script>

{#if refusal}
  <Trouble title={t('play.failed.link')}>{t(refusal.reason)}</Trouble>
{:else}
  <main tabindex="-1">
    <Header {title} back={{ label: t('core.allGames'), to: '' }} />
    {#if shown}
      {const { ride, rivals } = $derived(shown)}
      <div class="paper"><RideTicket {ride} {rivals} /></div>
      <footer>
        {#if ride.next}
          {const { game, path } = $derived(ride.next)}
          <button class="button" data-costly onclick={() => skip(game.id, ride.date)}>
            {t('play.skipStop')}
          </button>
          <button class="button primary large" onclick={() => router.go(path)}>
            {ride.begun ? t('pages.ride.next', { game: t(game.name) }) : t('pages.ride.start')}
            <Icon path={onward} />
          </button>
        {:else}
          <RideOn />
          <button class="button primary large" onclick={() => (sharing = true)}>
            <Icon path={share} />{t('play.share')}
          </button>
        {/if}
      </footer>
    {/if}
  </main>
{/if}

{#if sharing && date}
  {const onclose = () => (sharing = false)}
  <Later load={shareRide} {onclose}>
    {#snippet children({ default: ShareRide })}<ShareRide ride={shown!.ride} {onclose} />{/snippet}
  </Later>
{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    inline-size: min(100%, 520px);
    margin-inline: auto;
  }
  .paper {
    flex: 1;
    padding: 0 var(--gutter) var(--space-3);
  }
  footer {
    position: sticky;
    inset-block-end: 0;
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--gutter) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--paper);
  }
  @media (--landscape) {
    main {
      display: grid;
      grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 3fr);
      inline-size: min(100%, 960px);
    }
    .paper {
      grid-area: 1 / 2 / 3;
      align-self: center;
      padding-block: var(--space-3);
      padding-inline-start: 0;
    }
    footer {
      align-self: end;
    }
  }
  @media (--landscape) and (height > 600px) {
    footer {
      align-self: center;
    }
  }
</style>
