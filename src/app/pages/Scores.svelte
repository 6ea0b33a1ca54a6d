<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import type { Tally } from '../../storage/results/summaries.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { formatDay, formatDuration } from '../format.ts';
  import Choices from '../parts/Choices.svelte';
  import Page from '../parts/Page.svelte';
  import { router, type Context } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { storage, store } from '../store.svelte.ts';
  import Tallies from './Tallies.svelte';

  let { entry, context }: { entry: GameEntry; context: Context } = $props();

  const PLACES = 10;
  const choices = $derived(
    entry.modes
      .filter(({ tallied }) => !tallied)
      .map(({ id, label }) => ({ value: id, label: t(label) })),
  );
  const firstVariant = () =>
    [context.variant, settings.current.variants[entry.id], choices[0]?.value].find((id) =>
      choices.some(({ value }) => value === id),
    );

  let variant = $state.raw(untrack(firstVariant));
  let top = $state.raw<Result[] | null>(null);
  let tallies = $state.raw<Tally[] | null>(null);

  $effect(() => {
    void storage.revision;
    void load(variant);
  });

  async function load(wanted: string | undefined) {
    const hasMatches = entry.modes.some(({ tallied }) => tallied);
    const found = await Promise.all([
      store.results.top(entry.id, wanted, PLACES),
      hasMatches ? store.results.tallies(entry.id) : null,
    ]);
    if (wanted === variant) [top, tallies] = found;
  }

  function choose(value: string) {
    variant = value;
    router.amend(`${entry.id}/scores`, { variant });
  }
</script>

<Page title="Best scores" subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  <Choices label="Leaderboard" {choices} value={variant} onchange={choose} />
  {#if top?.length}
    <ol>
      {#each top as result, index (result.id)}
        <li class={{ card: index < 3 }} aria-current={result.id === context.result || undefined}>
          <span class="place">{index + 1}</span>
          <p>
            <b><bdi>{result.name || 'Unnamed'}</bdi></b>
            <b class="result">{entry.describe(result)}</b>
          </p>
          <p class="muted">
            <span>
              {formatDay(result.finishedAt)}{result.origin.kind === 'daily' ? ', daily' : ''}
            </span>
            <span>{result.assisted ? 'Assisted, ' : ''}{formatDuration(result.activeMs)}</span>
          </p>
        </li>
      {/each}
    </ol>
  {:else if top}
    <p class="empty">No results here yet. The first place is yours to take.</p>
  {/if}
  {#if top}<p class="muted">{t(entry.order)} Assisted results rank after the others.</p>{/if}
  {#if tallies}<Tallies {entry} {tallies} />{/if}
</Page>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 10px;
    padding: 7px 11px;
    border-radius: var(--radius);
  }
  li.card {
    margin-bottom: 8px;
    padding: 10px;
  }
  [aria-current] {
    outline: 3px solid var(--accent-ink);
    outline-offset: -2px;
  }
  .place {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    font: 700 1rem var(--mono);
  }
  .card .place {
    background: #f4c430;
    color: #1b1d24;
  }
  li:nth-child(2) .place {
    background: #c9ced6;
  }
  li:nth-child(3) .place {
    background: #e0a36f;
  }
  li p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 10px;
    overflow-wrap: anywhere;
  }
  li .muted {
    font-size: 0.8125rem;
  }
  .result {
    color: var(--accent-ink);
  }
  .empty {
    padding: 40px 20px;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
</style>
