<!-- How one game has been going lately, and the way to its history. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { next } from '../../ui/icons.ts';
  import Chart from './Chart.svelte';
  import Disc from './Disc.svelte';
  import { featuredGroup, trendOf } from './statistics.ts';
  import { groupLabel } from './words.ts';

  let { entry, latest }: { entry: GameEntry; latest: readonly Result[] } = $props();

  const game = $derived(t(entry.name));
  const group = $derived(featuredGroup(entry, latest));
</script>

<section class="card" style="--accent: {entry.colour}">
  <header>
    <Disc {entry} hollow={!group} />
    <div>
      <h2>{game}</h2>
      {#if group}
        <p class="muted">
          {t('pages.progress.latest', {
            mode: groupLabel(entry, group),
            result: entry.describe(group.results.at(-1)!),
          })}
        </p>
      {/if}
    </div>
    <a
      href={group ? `#/progress/${entry.id}` : `#/${entry.id}`}
      aria-label={t(group ? 'pages.progress.historyOf' : 'pages.progress.tryOf', { game })}
    >
      {t(group ? 'pages.history.title' : 'pages.progress.try')}
      <Icon path={next} size={16} />
    </a>
  </header>
  {#if group}<Chart {entry} trend={trendOf(entry, group)} />{/if}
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
