<!-- A game's rating over its latest puzzles, and the twists that go best and worst. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Rated } from '../../../storage/results/ratings.ts';
  import { expressPath } from '../../round/origins/express.ts';
  import { strengthsOf } from '../express/strengths.ts';
  import Chart from './Chart.svelte';

  /** `attempts` are at least one, oldest first. */
  let { entry, attempts }: { entry: GameEntry; attempts: readonly Rated[] } = $props();

  const values = $derived([attempts[0]!.before, ...attempts.map(({ rating }) => rating.points)]);
  const strengths = $derived(strengthsOf(entry.express.twists, attempts));
</script>

<Chart {values} number={String} caption={t('chart.rating', { puzzles: attempts.length })} />
{#if strengths}
  {const { strongest, weakest } = $derived(strengths)}
  <p>
    <span>{t('express.strongest', { twist: t(strongest.name) })}</span>
    <a href="#/{expressPath(entry.id, weakest.id)}">
      {t('express.weakest', { twist: t(weakest.name) })}
    </a>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--space-3);
    font: var(--font-small);
  }
  a {
    align-content: center;
    min-block-size: var(--tap);
    color: var(--accent-ink);
  }
</style>
