<!-- The recap of the week, on a departure board: a bar for each day, the streak, and the totals. -->
<script lang="ts">
  import { dateOf } from '../../../engine/calendar.ts';
  import { starsOf } from '../../../engine/contract/mode.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { playOfResult, type Day } from '../../../storage/results/days.ts';
  import { formatDate, formatDuration } from '../../parts/format.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import { today } from '../../state/now.ts';
  import Figures from './Figures.svelte';
  import { timePlayed } from './statistics.ts';
  import Marks from './streak/Marks.svelte';
  import { streakFrom } from './streak/read.ts';
  import StreakHeading from './streak/StreakHeading.svelte';
  import { weekOf } from './streak/week.ts';

  interface Props {
    /** The results that count for this week's days. */
    results: readonly Result[];
    days: readonly Day[];
    /** Those of `days` whose ride reached its end. */
    ridden: readonly Day[];
  }
  let { results, days, ridden }: Props = $props();

  /** The fewest games that fill a bar, so that one game does not look like a full day. */
  const FULL = 5;

  const streak = $derived(streakFrom(days));
  const dates = $derived(weekOf(today()));
  const bars = $derived(
    dates.map((date) => {
      const played = results.filter((result) => dateOf(playOfResult(result)) === date);
      const games = catalogue.map((entry) => ({
        entry,
        results: played.filter(({ game }) => game === entry.id),
      }));
      return { date, played, games: games.filter(({ results }) => results.length) };
    }),
  );
  const played = $derived(bars.flatMap((bar) => bar.played));
  const most = $derived(Math.max(FULL, ...bars.map((bar) => bar.played.length)));
  const stars = $derived(
    bars
      .flatMap(({ games }) => games)
      .flatMap(({ entry, results }) => results.map((result) => starsOf(entry, result) ?? 0))
      .reduce<number>((sum, count) => sum + count, 0),
  );
  const number = (value: number) => t('progress.number', { value });
</script>

<section class="stack">
  <header>
    <h2>{t('progress.week')}</h2>
    <p>{t('progress.allRides', { rides: ridden.length })}</p>
  </header>
  <Figures
    figures={[
      [t('progress.rides'), number(ridden.filter(({ date }) => dates.includes(date)).length)],
      [t('progress.games'), number(played.length)],
      [t('progress.stars'), number(stars)],
      [t('progress.weekTime'), formatDuration(timePlayed(played))],
    ]}
  />
  <div>
    {#if played.length}
      <div class="bars">
        {#each bars as { date, played, games } (date)}
          <span
            role="img"
            aria-label={t('progress.day', {
              day: formatDate(date, { weekday: 'long' }),
              games: played.length,
            })}
          >
            {#each games as { entry, results } (entry.id)}
              <i style="--accent: {entry.colour}; flex-basis: {(100 * results.length) / most}%"></i>
            {/each}
          </span>
        {/each}
      </div>
    {/if}
    <Marks {streak} />
  </div>
  <StreakHeading {streak} />
</section>

<style>
  section {
    --ink: var(--on-night);
    --muted: var(--on-night-muted);
    --well: var(--night-well);
    --streak: var(--gold);
    --lift: 18%;
    padding: var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--night);
    color: var(--ink);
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
  .bars {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    justify-items: center;
    margin-block-end: var(--space-2);
  }
  .bars span {
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    inline-size: 22px;
    block-size: 44px;
  }
  i {
    border-radius: var(--radius-xs);
    background: var(--accent-ink);
    forced-color-adjust: none;
  }
</style>
