<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { bin } from '../../ui/icons.ts';
  import { formatDay, formatDuration } from '../format.ts';
  import { store } from '../store.svelte.ts';
  import Chart from './Chart.svelte';
  import type { Group } from './statistics.ts';

  interface Props {
    entry: GameEntry;
    group: Group;
    ondelete: (result: Result) => void;
  }
  let { entry, group, ondelete }: Props = $props();

  const CHARTED = 30;
  const FIRST = 3;
  const MORE = 25;
  let shown = $state.raw(FIRST);

  const { results } = $derived(group);
  const best = $derived(store.ranking.ranked(results)[0]);
  const chart = $derived.by(() => {
    if (results[0]?.players) {
      // A match has no score to chart, so the line is the running lead of wins over losses.
      let lead = 0;
      const leads = results.map(
        ({ verdict }) => (lead += Number(verdict === 'won') - Number(verdict === 'lost')),
      );
      return { label: 'Player 1’s wins less losses', values: leads.slice(-CHARTED) };
    }
    const ranking = results.filter((result) =>
      entry.modeOf(result.variant).rank(result, result.activeMs),
    );
    return {
      label: t(entry.trend.label),
      values: ranking.slice(-CHARTED).map((result) => entry.trend.value(result)),
    };
  });
</script>

{#snippet figure(label: string, value: string | number)}
  <div>
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<div class="card stack">
  <h3>{group.label}</h3>
  <dl>
    {@render figure('Games played', results.length)}
    {#if group.winRate !== null}{@render figure('Win rate', `${group.winRate}%`)}{/if}
    {@render figure('Time played', formatDuration(group.activeMs))}
    {#if best}{@render figure('Best', entry.describe(best))}{/if}
  </dl>
  {#if chart.values.length}<Chart label={chart.label} values={chart.values} />{/if}
  <ul aria-label="Results, latest first">
    {#each results.slice(-shown).reverse() as result (result.id)}
      <li>
        <p>
          {entry.describe(result)}
          <small class="muted">
            {formatDay(result.finishedAt)}, {formatDuration(result.activeMs)}{result.assisted
              ? ', assisted'
              : ''}
            {#each result.players ?? [result.name] as name, index (index)}
              {#if name}· <bdi>{name}</bdi>{/if}
            {/each}
          </small>
        </p>
        <button
          class="button quiet"
          aria-label="Delete {entry.describe(result)}, {formatDay(result.finishedAt)}"
          onclick={() => ondelete(result)}
        >
          <Icon path={bin} size={20} />
        </button>
      </li>
    {/each}
  </ul>
  {#if results.length > FIRST}
    <button class="button" onclick={() => (shown = shown < results.length ? shown + MORE : FIRST)}>
      {shown < results.length ? 'Show more' : 'Show fewer'}
    </button>
  {/if}
</div>

<style>
  h3 {
    font-size: 1.0625rem;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 18px;
  }
  dt {
    color: var(--muted);
    font-size: 0.75rem;
  }
  dd {
    font: 600 1.125rem var(--sign);
  }
  li {
    display: flex;
    align-items: center;
    padding-block: 3px;
    border-top: 1px solid var(--edge);
  }
  li p {
    flex: 1;
    min-width: 0;
    font-size: 0.9375rem;
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
</style>
