<!--
  The board at the top of Home: the date, the streak, and the five dailies as stops on a line. A
  daily is full size and counts, so for a newcomer the stops lead to the first stations instead.
-->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDate } from '../format.ts';
  import Stop from './Stop.svelte';
  import type { Summary } from './summary.ts';
  import { isNewcomer } from './ways.ts';

  let { summary }: { summary: Summary | null } = $props();

  const welcome = $derived(summary !== null && isNewcomer(summary));
  const done = $derived(summary?.games.filter(({ daily }) => daily).length ?? 0);
  /** The train waits at the first stop that is still to do. */
  const next = $derived(summary?.games.find(({ daily }) => !daily)?.game);
  const days = $derived(summary?.streak);
</script>

<section>
  <div class="top">
    <div>
      {#if summary && !welcome}
        <p>{t('core.home.dailies', { done, all: catalogue.length })}</p>
        <h2>{formatDate(summary.date, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
      {:else}
        <p>{t('core.home.motto')}</p>
        {#if welcome}<h2>{t('core.home.pick')}</h2>{/if}
      {/if}
    </div>
    {#if days}
      <p class="streak" aria-hidden="true">
        <b data-stat="streak">{days}</b>{t('core.home.streakCaption', { days })}
      </p>
      <p class="offscreen">{t('core.home.streak', { days })}</p>
    {/if}
  </div>
  <div class="stops">
    {#each catalogue as game, index (game.id)}
      <Stop {game} summary={summary?.games[index]} {welcome} next={game === next} />
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: space-between;
    padding: var(--space-3) var(--space-2) var(--space-2);
    border-radius: var(--radius-l);
    background: var(--night);
    color: var(--on-night);
    container-type: inline-size;
  }
  .top {
    --size: clamp(var(--text-m), 6.3cqi, 2.125rem);
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    min-block-size: calc(1.15 * var(--size) + 1.25rem);
    padding: 1cqi 3cqi 0;
    box-sizing: content-box;
  }
  .top div {
    flex: 1 1 9rem;
  }
  h2 {
    font-size: var(--size);
  }
  p {
    color: var(--on-night-muted);
    font: var(--font-caption);
    font-size: clamp(var(--text-xs), 3.4cqi, var(--text-s));
  }
  .streak {
    display: grid;
    justify-items: center;
    font-size: var(--text-xs);
    line-height: 1;
  }
  b {
    color: var(--gold);
    font: var(--font-heading);
    font-size: calc(1.15 * var(--size));
    line-height: 1;
  }
  .stops {
    display: flex;
  }
  @media (--wide) {
    section {
      padding: var(--space-5) var(--space-4) var(--space-4);
    }
  }
</style>
