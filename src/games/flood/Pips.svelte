<!-- The figures, and a pip for each move that par allows. Stars mark where a win would earn them. -->
<script lang="ts">
  import { MOST_ASSISTED_STARS } from '../../engine/mode.ts';
  import { t } from '../../messages/t.ts';
  import Stars from '../../ui/Stars.svelte';
  import { palette } from './palette.ts';
  import { coloursPlayed, type State } from './rules.ts';
  import { starsAt } from './stars.ts';

  let { state }: { state: State } = $props();

  const { par, solution } = $derived(state.deal);
  const best = $derived(solution.length);
  const played = $derived(coloursPlayed(state));

  /** The stars for winning on this move, if it is the last one that earns so many. */
  function markAt(move: number): number {
    const stars = starsAt(move - best);
    return move === par || starsAt(move + 1 - best) < stars ? stars : 0;
  }

  const inReach = (move: number) =>
    played.length > move ? 0 : state.assisted ? MOST_ASSISTED_STARS : 3;
</script>

<!-- Its width goes by its digits, so that nothing moves when the font arrives. -->
{#snippet figure(name: string, value: number)}
  <b dir="ltr" data-stat={name} style:min-inline-size="{0.62 * `${value}`.length}em">{value}</b>
{/snippet}

<div class="meter">
  <p>
    {@render figure('moves', played.length)}
    {t('flood.figure.moves', { moves: played.length })}
  </p>
  <p>{t('flood.figure.best')} {@render figure('best', best)}</p>
  <p>{t('flood.figure.par')} {@render figure('par', par)}</p>
  <div class="pips" dir="ltr" aria-hidden="true">
    {#each { length: par }, index}
      {const colour = $derived(played[index])}
      {const mark = $derived(markAt(index + 1))}
      <span>
        <i style:background={colour === undefined ? null : palette[colour]!.fill}></i>
        {#if mark}<Stars of={mark} count={inReach(index + 1)} />{/if}
      </span>
    {/each}
  </div>
</div>

<style>
  .meter {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px var(--space-3);
    inline-size: min(100%, 480px);
    color: var(--muted);
    font: var(--font-small);
  }
  p:first-child {
    flex: 1 0 auto;
  }
  b {
    display: inline-block;
    color: var(--ink);
    font: var(--font-subheading);
  }
  p:first-child b {
    font: var(--font-display);
    font-size: clamp(var(--text-xl), 4.4vh, var(--text-3xl));
  }
  .pips {
    display: flex;
    flex: 1 0 100%;
    gap: min(0.7vmin, var(--space-1));
    font-size: clamp(10px, 3.1vmin, 15px);
    /* The bar at the end is par. */
    padding-inline-end: 6px;
    background: linear-gradient(var(--ink) 0 0) 100% 0 / 3px 1.4em no-repeat;
    forced-color-adjust: none;
  }
  span {
    display: grid;
    flex: 1 1 0;
    place-items: start center;
    align-content: start;
    gap: 3px;
  }
  i {
    inline-size: 100%;
    block-size: 1em;
    margin-block-start: 0.2em;
    border-radius: var(--radius-full);
    background: var(--edge);
  }
  /* The stars of one mark overlap, so that neighbouring marks read apart. */
  span > :global(span) {
    padding-inline: 0.3em;
  }
  span :global(svg) {
    margin-inline: -0.14em;
  }
  @media (--landscape), (height < 480px) {
    .meter {
      column-gap: var(--space-2);
      font: var(--font-caption);
    }
  }
  @media (--tiny) {
    b {
      font-size: var(--text-m);
    }
    .pips {
      gap: 1px;
    }
  }
</style>
