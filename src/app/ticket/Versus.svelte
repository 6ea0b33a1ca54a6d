<!-- A player's result beside those that came with links, the latest first. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { Result, Score } from '../../storage/records.ts';
  import { challengedBy } from '../../storage/results/queries.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { findGame } from '../catalogue.ts';
  import { formatDuration } from '../format.ts';
  import { store } from '../store.svelte.ts';
  import { compare, headToHead } from './compare.ts';

  let { entry, result }: { entry: GameEntry; result: Result } = $props();

  const verdicts = {
    ahead: 'pages.versus.ahead',
    level: 'pages.versus.level',
    behind: 'pages.versus.behind',
  } as const;

  const { variant } = $derived(result);
  const rivals = $derived(
    result.challenges
      .toReversed()
      .map((score) => ({ score, ...compare(entry.modeOf(variant), result, score) })),
  );
  const nameOf = ({ name }: Score) => name || t('pages.versus.sender');
</script>

{#snippet side(name: string, score: Score, leads: boolean)}
  <p class={['side', { leads }]}>
    <bdi>{name}</bdi>
    <b>{entry.describe({ ...score, variant })}</b>
    <span>
      {t('pages.versus.time', { time: formatDuration(score.activeMs), assisted: score.assisted })}
    </span>
  </p>
{/snippet}

<div class="sides">
  {@render side(
    t('pages.versus.you'),
    result,
    rivals.every(({ lead }) => lead === 'ahead'),
  )}
  {#each rivals as { score, lead }, index (index)}
    {@render side(nameOf(score), score, lead === 'behind')}
  {/each}
</div>
<div class="verdicts">
  {#each rivals as { score, lead, by }, index (index)}
    <p>
      {t(verdicts[lead], { by, named: rivals.length > 1, name: nameOf(score) })}
      {#if score.name}
        {#await challengedBy(store, score.name) then results}
          {t('pages.versus.tally', {
            name: score.name,
            ...headToHead(score.name, results, findGame),
          })}
        {/await}
      {/if}
    </p>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7rem, 100%), 1fr));
    gap: var(--space-2);
  }
  .side {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    padding: var(--space-1) var(--space-2);
    border: 2px solid var(--edge);
    border-radius: var(--radius-s);
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  b {
    color: var(--ink);
    font: var(--font-button);
  }
  .leads {
    border-color: var(--accent-ink);
    background: var(--accent-wash);
  }
  .verdicts {
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
    text-wrap: balance;
  }
</style>
