<!-- The board at the top of Home: today's ride, the streak, and the one button that goes on with it. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { onward } from '../../ui/icons.ts';
  import { formatDate } from '../format.ts';
  import { MOST_RIDE_STARS } from '../ride/ride.ts';
  import type { Ride } from '../ride/state.ts';
  import Track from '../ride/Track.svelte';

  interface Props {
    ride?: Ride;
    streak?: number;
    onride?: (ride: Ride) => void;
  }
  let { ride, streak, onride }: Props = $props();

  function actionFor({ next, begun }: Ride): string {
    if (!next) return t('home.ride.ticket');
    return begun ? t('home.ride.next', { game: t(next.game.name) }) : t('home.ride.start');
  }
</script>

<section>
  <div class="top">
    <div>
      <p>
        {ride?.begun
          ? t('home.ride.stars', { stars: ride.stars, most: MOST_RIDE_STARS })
          : t('home.ride.length')}
      </p>
      {#if ride}<h2 class="dateline">
          {formatDate(ride.date, { weekday: 'long', day: 'numeric', month: 'long' })}
        </h2>{/if}
    </div>
    {#if streak}
      <p class="streak" aria-hidden="true">
        <b data-stat="streak">{streak}</b>{t('home.streakCaption', { days: streak })}
      </p>
      <p class="offscreen">{t('home.streak', { days: streak })}</p>
    {/if}
  </div>
  <div class="track">
    {#if ride}<Track {ride} links />{/if}
  </div>
  <div class="action">
    {#if ride}
      <button class="button" onclick={() => onride?.(ride)}>
        {actionFor(ride)}<Icon path={onward} size={20} />
      </button>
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
    gap: var(--space-1);
    padding: var(--space-3) var(--space-1);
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
  .action {
    display: grid;
    min-block-size: 3rem;
    padding-inline: 2.5cqi;
  }
  .button {
    background: var(--on-night);
    box-shadow: var(--shadow-key);
    color: var(--night);
    font: var(--font-subheading);
    outline-color: var(--on-night);
  }
  @media (--wide) {
    section {
      gap: var(--space-3);
      padding: var(--space-5) var(--space-3);
    }
    .action {
      min-block-size: 3.5rem;
    }
  }
</style>
