<!-- The board at the top of Home: the ride and the streak. A newcomer sees the first ride on it. -->
<script lang="ts">
  import { rideNumber } from '../../../engine/ride.ts';
  import { t } from '../../../messages/t.ts';
  import { formatDate } from '../../parts/format.ts';
  import { mostStarsOf } from '../../round/ride.ts';
  import Track from '../ride/Track.svelte';
  import type { Summary } from './summary.ts';
  import { smallWayToRide, type Way } from './ways.ts';

  interface Props {
    summary: Summary | null;
    /** Home's main action, which this board does not repeat. */
    main: Way | null;
    livery?: string;
    ongo?: (way: Way) => void;
  }
  let { summary, main, livery = '', ongo }: Props = $props();

  const { ride, firstRide, streak } = $derived<Partial<Summary>>(summary ?? {});
</script>

<section>
  <div class="top">
    <div>
      {#if firstRide}
        <p>{t('home.first.caption')}</p>
        <h2>{t('ride.first.welcome')}</h2>
      {:else if ride}
        <p>{t('round.ride', { number: rideNumber(ride.date) })}</p>
        <h2 class="dateline">
          {formatDate(ride.date, { weekday: 'long', day: 'numeric', month: 'long' })}
        </h2>
      {/if}
    </div>
    {#if streak}
      <p class="streak" aria-hidden="true">
        <b data-stat="streak">{streak}</b>{t('home.streakCaption', { days: streak })}
      </p>
      <p class="offscreen">{t('home.streak', { days: streak })}</p>
    {/if}
  </div>
  <div class="track">
    {#if ride}<Track ride={firstRide ?? ride} {livery} links />{/if}
  </div>
  <div class="bottom">
    {#if ride && main}
      {const way = $derived(smallWayToRide(ride, main))}
      <p>
        {ride.begun
          ? t('home.ride.stars', { stars: ride.stars, most: mostStarsOf(ride) })
          : t('home.ride.length')}
      </p>
      <button class="button" onclick={() => ongo?.(way)}>{way.label}</button>
    {/if}
  </div>
</section>

<style>
  section {
    --card: var(--night);
    --edge: var(--night-well);
    --muted: var(--on-night-muted);
    display: grid;
    align-content: space-between;
    padding: var(--space-3) var(--space-1) var(--space-2);
    border-radius: var(--radius-l);
    background: var(--night);
    color: var(--on-night);
    container-type: inline-size;
  }
  .top {
    --size: clamp(var(--text-m), 6.1cqi, calc(1.2 * var(--text-2xl)));
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    min-block-size: calc(1.15 * var(--size) + 1.25rem);
    padding-inline: 4cqi;
  }
  .top div {
    flex: 1 1 9rem;
  }
  h2 {
    font-size: var(--size);
  }
  p {
    color: var(--muted);
    font: var(--font-caption);
    font-size: clamp(var(--text-xs), 3.4cqi, var(--text-s));
  }
  .streak {
    display: grid;
    justify-items: center;
    font-size: var(--text-xs);
    line-height: 1;
  }
  b {
    color: var(--gold);
    font: var(--font-heading);
    font-size: calc(1.15 * var(--size));
    line-height: 1;
  }
  .track {
    aspect-ratio: 4;
  }
  .bottom {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-block-size: var(--tap);
    padding-inline: 4cqi var(--space-1);
  }
  .bottom p {
    flex: 1;
  }
  .button {
    min-block-size: var(--tap);
    background: var(--night-well);
    color: var(--on-night);
    outline-color: var(--on-night);
  }
  @container (width < 15em) {
    .bottom {
      display: grid;
      min-block-size: 5.5rem;
      padding-inline: 4cqi;
    }
  }
  @media (--wide) {
    section {
      gap: var(--space-2);
      padding: var(--space-5) var(--space-3) var(--space-4);
    }
  }
</style>
