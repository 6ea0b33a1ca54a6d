<!-- The first ride's five stops, and once they are done, its ticket. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward } from '../../../ui/icons.ts';
  import PaperTicket from '../../parts/PaperTicket.svelte';
  import Perforation from '../../parts/Perforation.svelte';
  import Platform from '../../parts/Platform.svelte';
  import { readFirstRide, skipFirstStop } from '../../round/origins/first-ride.ts';
  import { mostStarsOf, type Stop, type Stops } from '../../round/ride.ts';
  import { app } from '../../round/surroundings.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { storage } from '../../state/store.svelte.ts';
  import StreakWeek from '../progress/streak/StreakWeek.svelte';
  import StopRow from './StopRow.svelte';
  import WayOn from './WayOn.svelte';

  let ride = $state.raw<Stops>();

  const refresh = async () => (ride = await readFirstRide(app));

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  async function skip({ game }: Stop) {
    skipFirstStop(app, game.id);
    // The button is removed after the last stop, so move the focus.
    if (!(await refresh()).next) focusScreen();
  }
</script>

<Platform title={t(ride && !ride.next ? 'ride.end' : 'ride.first')}>
  {#if ride}
    {const { stops, next, stars } = $derived(ride)}
    <PaperTicket
      caption={t('ride.first.caption')}
      title={t('ride.first.welcome')}
      {stars}
      most={mostStarsOf(ride)}
      done={!next}
    >
      <ol>
        {#each stops as stop (stop.path)}<StopRow {stop} next={stop === next} />{/each}
      </ol>
      {#if !next}
        <Perforation />
        <StreakWeek />
      {/if}
    </PaperTicket>
    {#if !next}<p class="muted">{t('ride.first.after')}</p>{/if}
  {/if}

  {#snippet actions()}
    {#if ride?.next}
      <WayOn next={ride.next} begun={ride.begun} onskip={skip} />
    {:else if ride}
      <button class="button primary large" onclick={() => router.go('ride')}>
        {t('title.today')}<Icon path={onward} />
      </button>
    {/if}
  {/snippet}
</Platform>

<style>
  ol {
    padding-block: var(--space-1);
  }
  p {
    padding: var(--space-3) var(--space-2) 0;
    text-align: center;
    text-wrap: balance;
  }
</style>
