<!-- This week on a departure board: a bar for each day, in the colours of the games played. -->
<script lang="ts">
  import { addDays } from '../../engine/calendar.ts';
  import { starsOf } from '../../engine/mode.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDate, formatDuration } from '../format.ts';
  import { today } from '../now.ts';
  import Figures from './Figures.svelte';
  import { startOf, timePlayed, weekOf } from './statistics.ts';

  interface Props {
    /** The results since Monday. */
    results: readonly Result[];
    streak: number | null;
  }
  let { results, streak }: Props = $props();

  /** The fewest games that fill a bar, so that one game does not look like a full day. */
  const FULL = 5;

  const days = $derived(
    weekOf(today()).map((date) => {
      const [start, end] = [startOf(date), startOf(addDays(date, 1))];
      const played = results.filter(({ finishedAt }) => finishedAt >= start && finishedAt < end);
      const games = catalogue.map((entry) => ({
        entry,
        results: played.filter(({ game }) => game === entry.id),
      }));
      return { date, played, games: games.filter(({ results }) => results.length) };
    }),
  );
  const played = $derived(days.flatMap((day) => day.played));
  const most = $derived(Math.max(FULL, ...days.map((day) => day.played.length)));
  const stars = $derived(
    days
      .flatMap(({ games }) => games)
      .flatMap(({ entry, results }) => results.map((result) => starsOf(entry, result) ?? 0))
      .reduce<number>((sum, count) => sum + count, 0),
  );
</script>

<section class="stack">
  <header>
    <h2>{t('pages.progress.week')}</h2>
    {#if streak !== null}
      <p class={{ lit: streak }}>
        {streak ? t('pages.progress.streak', { days: streak }) : t('pages.progress.noStreak')}
      </p>
    {/if}
  </header>
  <div class="days">
    {#each days as { date, played, games } (date)}
      <div
        class={{ today: date === today() }}
        role="img"
        aria-label={t('pages.progress.day', {
          day: formatDate(date, { weekday: 'long' }),
          games: played.length,
        })}
      >
        <span class="bar">
          {#each games as { entry, results } (entry.id)}
            <i style="--accent: {entry.colour}; flex-basis: {(100 * results.length) / most}%"></i>
          {/each}
        </span>
        <span class="name">{formatDate(date, { weekday: 'narrow' })}</span>
      </div>
    {/each}
  </div>
  <Figures
    figures={[
      [t('pages.progress.played'), t('pages.progress.number', { value: played.length })],
      [t('pages.progress.stars'), t('pages.progress.number', { value: stars })],
      [t('pages.progress.time'), formatDuration(timePlayed(played))],
    ]}
  />
</section>

<style>
  section {
    --muted: var(--on-night-muted);
    --lift: 18%;
    padding: var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--night);
    color: var(--on-night);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-3);
  }
  p {
    color: var(--muted);
    font: var(--font-caption);
  }
  .lit {
    color: var(--gold);
    font: var(--font-button);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .days div {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
  }
  .bar {
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    inline-size: min(100%, 26px);
    block-size: 56px;
    overflow: hidden;
    border-radius: var(--radius-xs);
    background: color-mix(in srgb, var(--night-well), transparent 45%);
  }
  i {
    background: var(--accent-ink);
    forced-color-adjust: none;
  }
  .name {
    min-inline-size: 26px;
    border-radius: var(--radius-xs);
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  .today .name {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: var(--bold);
  }
</style>
