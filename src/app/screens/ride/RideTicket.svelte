<!-- A ride as a paper ticket: its date, its stops, a friend's stars beside them, and the streak. -->
<script lang="ts">
  import { rideNumber } from '../../../engine/ride.ts';
  import { t } from '../../../messages/t.ts';
  import type { Rival } from '../../../storage/records.ts';
  import { formatDate } from '../../parts/format.ts';
  import PaperTicket from '../../parts/PaperTicket.svelte';
  import Perforation from '../../parts/Perforation.svelte';
  import { endedBySkip, mostStarsOf, type Ride } from '../../round/ride.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { stampsOfRide } from '../progress/stamps/earned.ts';
  import NewStamps from '../progress/stamps/NewStamps.svelte';
  import StreakWeek from '../progress/streak/StreakWeek.svelte';
  import { totalOf } from './link.ts';
  import StopRow from './StopRow.svelte';
  import { leadOver } from './visit.ts';

  let { ride, rivals }: { ride: Ride; rivals: Rival[] } = $props();

  const done = $derived(!ride.next);
  const latest = $derived(rivals.at(-1));
  const nameOf = (rival: Rival) => friends.nameOf(rival) || t('versus.sender');

  /** A last stop that was played has shown them on its own ticket. */
  const stampsBySkip = async () => (endedBySkip.delete(ride.date) ? stampsOfRide(ride.date) : []);

  function verdictOn(rival: Rival) {
    const values = { name: nameOf(rival), stars: totalOf(rival) };
    if (!done) return t('ride.toBeat', values);
    return t('ride.against', { ...values, lead: leadOver(ride, rival) });
  }
</script>

<PaperTicket
  caption={t('ride.number', { number: rideNumber(ride.date) })}
  title={formatDate(ride.date, { weekday: 'long', day: 'numeric', month: 'long' })}
  stars={ride.stars}
  most={mostStarsOf(ride)}
  {done}
>
  {#if latest}
    <p class="sides" aria-hidden="true">
      <span>{t('versus.you')}</span><bdi>{nameOf(latest)}</bdi>
    </p>
  {/if}
  <ol>
    {#each ride.stops as stop, index (stop.path)}
      <StopRow
        {stop}
        next={stop === ride.next}
        rival={latest && { name: nameOf(latest), stars: latest.stars[index] ?? null }}
      />
    {/each}
  </ol>
  <div role="status">
    {#if latest}<p class="verdict">{verdictOn(latest)}</p>{/if}
    {#if done}<NewStamps readStamps={stampsBySkip} />{/if}
  </div>
  {#if done}
    <Perforation />
    <StreakWeek />
  {/if}
</PaperTicket>

<style>
  ol {
    padding-block: var(--space-1);
  }
  .sides {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) 0;
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  .sides > * {
    align-self: end;
    inline-size: calc(3 * var(--stars));
    min-inline-size: min-content;
  }
  .sides bdi {
    overflow-wrap: anywhere;
  }
  [role='status'] > :global(ul) {
    padding: 0 var(--space-4) var(--space-3);
  }
  .verdict {
    padding: 0 var(--space-4) var(--space-3);
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
</style>
