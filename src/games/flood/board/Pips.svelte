<!-- The target and the figures, and a pip for each move that par allows. Stars mark where a win would earn them. -->
<script lang="ts">
  import type { Reach } from '../../../engine/reach.ts';
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { coloursPlayed, type State } from '../model/rules.ts';
  import { movesFor } from '../model/stars.ts';
  import { palette } from './palette.ts';

  let { state, reach }: { state: State; reach: Reach } = $props();

  const { deal } = $derived(state);
  const { stars: inReach, most } = $derived(reach);
  const played = $derived(coloursPlayed(state));
  const oneMove = $derived(deal.variant === 'second-look');
  const target = $derived.by(() => {
    if (inReach === 0) return t('flood.target.none');
    if (oneMove) return t('flood.target.move');
    return t('flood.target.moves', { moves: movesFor(deal, inReach) });
  });

  /** The stars for winning on this move, if it is the last one that earns so many. */
  const markAt = (move: number) =>
    [3, 2, 1].find((stars) => stars <= most && movesFor(deal, stars) === move);
</script>

<!-- Its width goes by its digits, so that nothing moves when the font arrives. -->
{#snippet figure(name: string | undefined, value: number | string)}
  <b dir="ltr" data-stat={name} style:min-inline-size="{0.62 * `${value}`.length}em">{value}</b>
{/snippet}

<div class={['meter', { oneMove }]}>
  <p class={oneMove ? 'offscreen' : 'moves'}>
    {@render figure('moves', played.length)}
    {t('flood.figure.moves', { moves: played.length })}
  </p>
  <p class="target">
    <Stars count={inReach} label={t('flood.target.stars', { stars: inReach })} />
    <span>
      {#each target.split(/(\d+)/) as part, index (index)}
        {#if index % 2}{@render figure(undefined, part)}{:else}{part}{/if}
      {/each}
    </span>
  </p>
  {#if !oneMove}
    <p class="limits">
      {t('flood.figure.best')}
      {@render figure('best', deal.solution.length)} · {t('flood.figure.par')}
      {@render figure('par', deal.par)}
    </p>
    <div class="pips" dir="ltr" aria-hidden="true">
      {#each { length: deal.par }, index}
        {const colour = $derived(played[index])}
        {const mark = $derived(markAt(index + 1))}
        <span>
          <i style:background-color={colour === undefined ? null : palette[colour]!.fill}></i>
          {#if mark}<Stars of={mark} count={mark <= inReach ? mark : 0} />{/if}
        </span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .meter {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-2);
    inline-size: min(100%, 480px);
    color: var(--muted);
    font: var(--font-caption);
    line-height: 1.15;
  }
  .moves {
    grid-row: span 2;
    align-self: center;
  }
  b {
    display: inline-block;
    font-weight: inherit;
  }
  .moves b {
    color: var(--ink);
    font: var(--font-display);
    font-size: clamp(var(--text-xl), 4.4vh, var(--text-3xl));
  }
  .target {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.3em;
    color: var(--ink);
    font: var(--font-subheading);
    font-size: clamp(var(--text-s), 4.8vmin, var(--text-l));
    line-height: 1.15;
  }
  .oneMove .target {
    grid-column: 1 / -1;
    justify-content: center;
  }
  .limits {
    text-align: end;
  }
  .pips {
    display: flex;
    grid-column: 1 / -1;
    gap: min(0.7vmin, var(--space-1));
    margin-block-start: 2px;
    font-size: clamp(10px, 3.1vmin, 15px);
    /* The bar at the end is par. */
    padding-inline-end: 6px;
    background: linear-gradient(var(--ink) 0 0) 100% 0 / 3px 1.4em no-repeat;
    forced-color-adjust: none;
  }
  .pips > span {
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
  .pips > span > :global(span) {
    padding-inline: 0.3em;
  }
  .pips :global(svg) {
    margin-inline: -0.14em;
  }
  @media (--tiny) {
    .pips {
      gap: 1px;
    }
  }
</style>
