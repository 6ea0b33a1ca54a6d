<!-- A ride as a paper ticket: its date, its stops, a friend's stars beside them, and the streak. -->
<script lang="ts">
  import { rideNumber } from '../../engine/ride.ts';
  import { t } from '../../messages/t.ts';
  import type { Rival } from '../../storage/records.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDate } from '../format.ts';
  import Perforation from '../parts/Perforation.svelte';
  import StreakWeek from '../streak/StreakWeek.svelte';
  import { totalOf } from './link.ts';
  import { MOST_RIDE_STARS, type Ride } from './state.ts';
  import StopRow from './StopRow.svelte';

  let { ride, rivals }: { ride: Ride; rivals: Rival[] } = $props();

  const done = $derived(!ride.next);
  const latest = $derived(rivals.at(-1));
  const nameOf = ({ name }: Rival) => name || t('pages.versus.sender');

  function verdictOn(rival: Rival) {
    const values = { name: nameOf(rival), stars: totalOf(rival) };
    if (!done) return t('pages.ride.toBeat', values);
    const lead = ['behind', 'level', 'ahead'][Math.sign(ride.stars - values.stars) + 1]!;
    return t('pages.ride.against', { ...values, lead });
  }
</script>

<article>
  <div class="band" aria-hidden="true">
    {#each catalogue as { id, colour } (id)}<i style:background={colour}></i>{/each}
  </div>
  <div class="head">
    <div>
      <p class="muted">{t('pages.ride.number', { number: rideNumber(ride.date) })}</p>
      <h2 class="dateline">
        {formatDate(ride.date, { weekday: 'long', day: 'numeric', month: 'long' })}
      </h2>
    </div>
    <p
      class={['stamp', { done }]}
      role="img"
      aria-label={t('pages.ticket.starsOf', { stars: ride.stars, most: MOST_RIDE_STARS })}
    >
      <b data-stat="stars">{ride.stars}</b>
      <span>{t('pages.ride.outOf', { most: MOST_RIDE_STARS })}</span>
    </p>
  </div>
  <Perforation />
  {#if latest}
    <p class="sides" aria-hidden="true">
      <span>{t('pages.versus.you')}</span><bdi>{nameOf(latest)}</bdi>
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
    {#each rivals.toReversed() as rival, index (index)}<p class="verdict">
        {verdictOn(rival)}
      </p>{/each}
  </div>
  {#if done}
    <Perforation />
    <StreakWeek />
  {/if}
</article>

<style>
  article {
    --stars: clamp(15px, 5vw, 22px);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-float);
  }
  .band {
    display: flex;
    block-size: 10px;
  }
  i {
    flex: 1;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: clamp(var(--space-2), 2vh, var(--space-4)) var(--space-4);
  }
  .stamp {
    display: grid;
    flex: none;
    place-content: center;
    inline-size: clamp(3.5rem, 9vh, 4.5rem);
    aspect-ratio: 1;
    border: 2px dashed var(--edge);
    border-radius: var(--radius-full);
    color: var(--muted);
    font: var(--bold) var(--text-xs) / 1 var(--sign);
    text-align: center;
  }
  .stamp b {
    font: var(--font-title);
    line-height: 1;
  }
  .done {
    border: 4px double;
    color: var(--bad);
    rotate: 9deg;
    animation: stamp var(--slow) var(--spring);
  }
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
  .verdict {
    padding: 0 var(--space-4) var(--space-3);
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
