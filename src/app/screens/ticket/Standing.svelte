<!-- Where a result stands among the player's own: a histogram, its rank, and the bests. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { bestsOf, spreadOf, standingOf } from '../../../storage/results/queries.ts';
  import { store } from '../../state/store.svelte.ts';
  import { barsOf, type Bar } from './histogram.ts';

  let { entry, result, fresh }: { entry: GameEntry; result: Result; fresh: boolean } = $props();

  const mode = $derived(entry.modeOf(result.variant));
  const { game, variant } = $derived(result);

  async function read() {
    const [bests, spread] = await Promise.all([
      bestsOf(store, game, variant),
      spreadOf(store, game, variant),
    ]);
    const own = mode.rank(result, result.activeMs) && entry.trend.value(result);
    const bars = barsOf(spread, own);
    // The only result of a mode has beaten nothing, so it is not marked as a new best.
    const beatsOthers = spread.figures.reduce((sum, { count }) => sum + count, 0) > 1;
    return { ...bests, beatsOthers, bars, most: Math.max(...bars.map(({ count }) => count)) };
  }

  const tickOf = ({ from }: Bar) =>
    from === null ? t('ticket.lost') : (entry.trend.tick?.(from) ?? `${from}`);

  const barText = (bar: Bar) =>
    t('ticket.bar', { figure: tickOf(bar), count: bar.count, holdsThis: bar.holdsThis });

  const bestText = (best: Result) =>
    t(best.assisted ? 'ticket.bestAssisted' : 'ticket.best', {
      timed: mode.timed,
      result: entry.describe(best),
    });
</script>

<section>
  {#await read() then { unassisted, assisted, beatsOthers, bars, most }}
    <ul dir="ltr" aria-label={t(entry.trend.label)}>
      {#each bars as bar (bar.from)}
        <li class={{ own: bar.holdsThis }} aria-label={barText(bar)}>
          <i style:--share={bar.count / most}></i>
          <span aria-hidden="true">{tickOf(bar)}</span>
        </li>
      {/each}
    </ul>
    <div>
      <!-- The rank has to be counted, so it may come a moment after the rest. -->
      <p class="rank">
        {#await standingOf(store, result) then standing}
          {standing ? t('ticket.rank', { ...standing, mode: t(mode.label) }) : t('ticket.unranked')}
        {/await}
      </p>
      {#each [unassisted, assisted].filter((best) => best !== null) as best (best.id)}
        <p>
          {#if fresh && best.id === result.id && !best.assisted && beatsOthers}<mark>
              {t('ticket.new')}
            </mark>{/if}
          {bestText(best)}
        </p>
      {/each}
    </div>
  {/await}
</section>

<style>
  section {
    --tall: clamp(20px, 4.4vh, 38px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    min-block-size: calc(var(--tall) + 1.25rem);
    color: var(--muted);
    font: var(--font-caption);
  }
  ul {
    display: flex;
    gap: 3px;
  }
  li {
    display: grid;
    grid-template-rows: var(--tall) auto;
    align-items: end;
    min-inline-size: clamp(18px, 6vmin, 28px);
    text-align: center;
  }
  i {
    block-size: max(2px, 100% * var(--share));
    border-radius: var(--radius-xs);
    background: var(--edge);
    forced-color-adjust: none;
  }
  .own {
    color: var(--accent-ink);
    font-weight: var(--bold);
  }
  .own i {
    background: var(--accent-ink);
  }
  div {
    flex: 1 1 7rem;
    max-inline-size: max-content;
  }
  .rank {
    min-block-size: 1.15em;
    color: var(--accent-ink);
    font: var(--font-button);
  }
  mark {
    padding-inline: 6px;
    border-radius: var(--radius-full);
    background: var(--gold);
    color: var(--on-gold);
    font-weight: var(--bold);
  }
</style>
