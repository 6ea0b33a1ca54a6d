<!-- A game's leaderboards, drawn as a line with a stop for each place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { bestsOf, talliesOf } from '../../../storage/results/queries.ts';
  import { LEADERBOARD } from '../../../storage/results/ranking.ts';
  import type { Tally } from '../../../storage/results/summaries.ts';
  import Choices from '../../parts/Choices.svelte';
  import Page from '../../parts/Page.svelte';
  import { router, type Context } from '../../shell/router.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import Bests from './Bests.svelte';
  import ResultRow from './ResultRow.svelte';
  import Tallies from './Tallies.svelte';
  import { detailsOf } from './words.ts';

  let { entry, context }: { entry: GameEntry; context: Context } = $props();

  const modes = $derived(entry.modes.filter(({ tallied }) => !tallied));
  const firstVariant = () =>
    [context.variant, settings.current.variants[entry.id]].find((wanted) =>
      modes.some(({ id }) => id === wanted),
    ) ?? modes[0]!.id;

  let variant = $state.raw(untrack(firstVariant));
  let board = $state.raw<{
    top: Result[];
    bests: { unassisted: Result | null; assisted: Result | null };
    tallies: Tally[] | null;
  } | null>(null);

  $effect(() => {
    void storage.revision;
    void load(variant);
  });

  async function load(wanted: string) {
    const [top, bests, tallies] = await Promise.all([
      store.results.top(entry.id, wanted, LEADERBOARD),
      bestsOf(store, entry.id, wanted),
      modes.length < entry.modes.length ? talliesOf(store, entry.id) : null,
    ]);
    if (wanted === variant) board = { top, bests, tallies };
  }

  function choose(value: string) {
    variant = value;
    router.amend(`${entry.id}/scores`, { variant });
  }
</script>

<Page title={t('scores.title')} subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  <div class="panes stack">
    <div class="stack">
      <Choices
        label={t('scores.mode')}
        choices={modes.map(({ id, label }) => ({ value: id, label: t(label) }))}
        value={variant}
        onchange={choose}
      />
      {#if board?.top.length}<Bests {entry} {...board.bests} />{/if}
    </div>
    <div class="places">
      {#if board?.top.length}
        <ol class="card">
          {#each board.top as result, index (result.id)}
            <li aria-current={result.id === context.result || undefined}>
              <ResultRow
                {entry}
                {result}
                title={result.name || t('result.unnamed')}
                details={detailsOf(entry, result)}
              >
                {#snippet badge()}<span class="place">{index + 1}</span>{/snippet}
              </ResultRow>
            </li>
          {/each}
        </ol>
      {:else if board}
        <p class="card empty">
          <span class="place" aria-hidden="true">1</span>{t('scores.empty')}
        </p>
      {/if}
    </div>
    <div class="stack">
      {#if board}<p class="muted">{t('scores.order', { order: t(entry.order) })}</p>{/if}
      {#if board?.tallies}<Tallies {entry} tallies={board.tallies} />{/if}
    </div>
  </div>
</Page>

<style>
  .panes {
    align-items: start;
    gap: inherit;
  }
  /* The places have the second pane to themselves. */
  @media (--wide) {
    .panes {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .places {
      grid-row: span 2;
    }
  }
  ol {
    padding: var(--space-2) 0;
  }
  li {
    --disc: 2rem;
    position: relative;
    padding-inline: var(--space-4);
  }
  /* The track, which ends at the first stop and the last. */
  li::before {
    position: absolute;
    inset-block: 0;
    inset-inline-start: calc(var(--space-4) + var(--disc) / 2 - 3px);
    border-inline-start: 6px solid var(--accent);
    content: '';
    pointer-events: none;
  }
  li:first-child::before {
    inset-block-start: 50%;
  }
  li:last-child::before {
    inset-block-end: 50%;
  }
  [aria-current] {
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    outline: 2px solid var(--accent-ink);
    outline-offset: -2px;
  }
  .place {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    inline-size: var(--disc, 3rem);
    block-size: var(--disc, 3rem);
    border: 3px solid var(--accent);
    border-radius: var(--radius-full);
    background: var(--card);
    font: var(--bold) var(--text-s) / 1 var(--sign);
  }
  li:nth-child(-n + 3) .place {
    background: var(--accent);
    color: var(--on-accent);
  }
  ol li:first-child .place {
    background: var(--gold);
    color: var(--on-gold);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-block: var(--space-6);
    text-align: center;
  }
  .empty .place {
    border-style: dashed;
    border-color: var(--accent-ink);
    font: var(--font-heading);
  }
</style>
