<!-- A trip as a paper ticket: its stars, and each game's puzzles and change of rating. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { star } from '../../../ui/icons.ts';
  import { formatDuration } from '../../parts/format.ts';
  import PaperTicket from '../../parts/PaperTicket.svelte';
  import Perforation from '../../parts/Perforation.svelte';
  import type { Trip } from '../../round/express/trip.ts';
  import StreakWeek from '../progress/streak/StreakWeek.svelte';
  import Change from './Change.svelte';
  import TripTrack from './TripTrack.svelte';

  let { trip, done }: { trip: Trip; done: boolean } = $props();

  const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

  const rows = $derived(
    trip.games.flatMap((entry) => {
      const own = trip.attempts.filter(({ game }) => game === entry.id);
      const last = own.at(-1);
      if (!last) return [];
      const change = sum(own.map(({ rating, before }) => rating.points - before));
      const stars = sum(own.map((attempt) => attempt.stars));
      return { entry, puzzles: own.length, stars, points: last.rating.points, change };
    }),
  );
  const time = $derived(formatDuration(sum(trip.attempts.map(({ ms }) => ms))));
</script>

<PaperTicket
  caption={t('trip.caption', { minutes: trip.minutes })}
  title={t('trip.summary', { puzzles: trip.puzzles, time })}
  stars={sum(rows.map(({ stars }) => stars))}
  most={3 * trip.puzzles}
  {done}
>
  {#if !done}<div class="track"><TripTrack {trip} /></div>{/if}
  <ul>
    {#each rows as { entry, puzzles, stars, points, change } (entry.id)}
      <li style="--accent: {entry.colour}">
        <span class="roundel"><Icon path={entry.icon} size={20} /></span>
        <span class="words">
          <b>{t(entry.name)}</b>
          <span class="stars">
            <Icon path={star} size={14} />{t('ticket.starsOf', { stars, most: 3 * puzzles })}
          </span>
        </span>
        <span class="rating">
          <span class="offscreen">{t('express.rating')}</span>
          <b>{points}</b>
          <Change by={change} />
        </span>
      </li>
    {/each}
  </ul>
  {#if done}
    <Perforation />
    <StreakWeek />
  {/if}
</PaperTicket>

<style>
  .track {
    padding: var(--space-2) var(--space-3) 0;
  }
  ul {
    padding-block: var(--space-1);
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    min-block-size: clamp(var(--tap), 7.2vh, 64px);
    padding-inline: var(--space-4);
  }
  .roundel {
    display: grid;
    padding: var(--space-2);
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
  }
  .words {
    display: grid;
    flex: 1;
  }
  b {
    font: var(--font-button);
  }
  .stars {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--muted);
    font: var(--font-caption);
  }
  .stars :global(svg) {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .rating {
    display: grid;
    justify-items: end;
  }
  .rating b {
    font: var(--font-subheading);
  }
</style>
