<!-- The figures, the trend and the results of one mode. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { bin } from '../../../ui/icons.ts';
  import { formatDay, formatDuration } from '../../parts/format.ts';
  import { store } from '../../state/store.svelte.ts';
  import Figures from './Figures.svelte';
  import ResultRow from './ResultRow.svelte';
  import { trendOf, type Group } from './statistics.ts';
  import TrendChart from './TrendChart.svelte';
  import { detailsOf, groupLabel, versus } from './words.ts';

  interface Props {
    entry: GameEntry;
    group: Group;
    /** How many of its results are listed, once that is not the first few. */
    shown: number | undefined;
    onshow: (shown: number | undefined) => void;
    ondelete: (result: Result) => void;
  }
  const FIRST = 5;
  const MORE = 25;

  let { entry, group, shown = FIRST, onshow, ondelete }: Props = $props();

  const { results, winRate, activeMs } = $derived(group);
  const figures = $derived.by(() => {
    const ranked = store.ranking.ranked(results);
    const [best, assisted] = [false, true].map((helped) =>
      ranked.find((result) => result.assisted === helped),
    );
    const rows = [
      ['progress.played', t('progress.number', { value: results.length })],
      ['history.winRate', winRate !== null && t('history.percent', { share: winRate / 100 })],
      ['progress.time', formatDuration(activeMs)],
      ['scores.best', best && entry.describe(best)],
      ['scores.bestAssisted', assisted && entry.describe(assisted)],
    ] as const;
    return rows.flatMap(([label, value]) => (value ? [[t(label), value] as const] : []));
  });
  const hasMore = $derived(shown < results.length);
</script>

<section class="card stack">
  <h2>{groupLabel(entry, group)}</h2>
  <Figures {figures} />
  <TrendChart {entry} trend={trendOf(entry, group)} />
  <ul aria-label={t('history.list')}>
    {#each results.slice(-shown).reverse() as result (result.id)}
      <li>
        <ResultRow
          {entry}
          {result}
          title={result.players ? versus(result.players) : result.name}
          details={detailsOf(entry, result)}
        />
        <button
          class="button icon"
          aria-label={t('history.delete', {
            result: entry.describe(result),
            day: formatDay(result.finishedAt),
          })}
          onclick={() => ondelete(result)}
        >
          <Icon path={bin} size={20} />
        </button>
      </li>
    {/each}
  </ul>
  {#if results.length > FIRST}
    <button class="button" onclick={() => onshow(hasMore ? shown + MORE : undefined)}>
      {t(hasMore ? 'history.more' : 'history.fewer')}
    </button>
  {/if}
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    border-block-start: 1px solid var(--well);
  }
  .button.icon {
    margin-inline-end: calc(-1 * var(--space-3));
    color: var(--muted);
  }
</style>
