<!-- How one game has been going lately, and the way to its history. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import type { Rated } from '../../../storage/results/ratings.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { next } from '../../../ui/icons.ts';
  import { describeRating } from '../express/words.ts';
  import Disc from './Disc.svelte';
  import RatingChart from './RatingChart.svelte';
  import { featuredGroup, trendOf } from './statistics.ts';
  import TrendChart from './TrendChart.svelte';
  import { groupLabel } from './words.ts';

  interface Props {
    entry: GameEntry;
    latest: readonly Result[];
    /** Its latest rated puzzles. With any, the card shows the rating. */
    attempts: readonly Rated[];
  }
  let { entry, latest, attempts }: Props = $props();

  const game = $derived(t(entry.name));
  const group = $derived(featuredGroup(entry, latest));
</script>

<section class="card" style="--accent: {entry.colour}">
  <header>
    <Disc {entry} hollow={!group} />
    <div>
      <h2>{game}</h2>
      {#if attempts.length}
        <p class="muted">{describeRating(attempts.at(-1)!.rating)}</p>
      {:else if group}
        <p class="muted">
          {t('progress.latest', {
            mode: groupLabel(entry, group),
            result: entry.describe(group.results.at(-1)!),
          })}
        </p>
      {/if}
    </div>
    <a
      href={group ? `#/progress/${entry.id}` : `#/${entry.id}`}
      aria-label={t(group ? 'progress.historyOf' : 'progress.tryOf', { game })}
    >
      {t(group ? 'history.title' : 'progress.try')}
      <Icon path={next} size={16} />
    </a>
  </header>
  {#if attempts.length}
    <RatingChart {entry} {attempts} />
  {:else if group}
    <TrendChart {entry} trend={trendOf(entry, group)} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-3);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-3);
  }
  header div {
    flex: 1 1 5rem;
    min-inline-size: 0;
  }
  h2 {
    font: var(--font-subheading);
  }
  p {
    font: var(--font-caption);
  }
  a {
    display: flex;
    align-items: center;
    min-block-size: var(--tap);
    margin-inline-start: auto;
    border-radius: var(--radius-s);
    color: var(--accent-ink);
    font: var(--font-button);
    font-size: var(--text-s);
    text-decoration: none;
  }
</style>
