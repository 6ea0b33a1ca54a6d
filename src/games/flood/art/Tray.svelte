<!--
  A framed board. A move changes only the region, so the tiles are drawn once, and each new region
  is laid over the last one.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stamps, viewBoxOf } from '../../../ui/shapes.ts';
  import { colourAt, gains, regionOf, sideOf, WATER, type Board, type Twists } from '../board.ts';
  import { palette } from '../palette.ts';
  import { station } from '../station/load.ts';
  import { circle } from './outline.ts';
  import Region from './Region.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    board: Board;
    /** The twists, and the board as it was dealt where `board` will change. */
    deal?: Twists & { board?: Board };
    /** A colour to recommend: the cells that it would take are ringed. */
    advised?: number | null;
    /** Laid exactly over the cells. */
    children?: Snippet;
  }
  let { board, deal = {}, advised, children }: Props = $props();

  const dealt = $derived(deal.board ?? board);
  const sea = $derived(dealt.includes(WATER));
  const side = $derived(sideOf(board));
  const viewBox = $derived(viewBoxOf(side));

  /** The board that was shown before this one, if it was of the same deal, and then this one. */
  let shown: Board[] = [];
  let shownOf: Board | undefined;
  const layers = $derived.by(() => {
    const last = shown.at(-1);
    if (board !== last) shown = last && dealt === shownOf ? [last, board] : [board];
    shownOf = dealt;
    return shown;
  });

  /** After an undo the new region cannot cover the last, which fades instead. */
  const receding = $derived.by(() => {
    const region = regionOf(board, deal);
    return [...regionOf(layers[0]!, deal)].some((cell) => !region.has(cell));
  });

  const ringed = $derived(typeof advised === 'number' ? gains(board, deal)[advised]! : []);
</script>

<div class={['tray', { sea }]} style:--side={side} dir="ltr">
  <div class="art" aria-hidden="true">
    <svg {viewBox}>
      {#if sea && station}<station.Sea board={dealt} />{/if}
      <Tiles board={dealt} twists={deal} />
    </svg>
    {#each layers as layer, index (layer)}
      <div class={['layer', { fading: receding && index === 0 }]}>
        <Region board={layer} twists={deal} over={index && !receding ? layers[0] : undefined} />
      </div>
    {/each}
    {#if ringed.length || deal.tunnels || deal.passengers}
      <svg class="marks" {viewBox}>
        {#if ringed.length}
          {const { ink } = $derived(palette[colourAt(board, ringed[0]!)]!)}
          <path d={stamps(ringed, side, circle(7))} fill="none" stroke={ink} stroke-width="1.7" />
        {/if}
        {#if station}<station.Marks {board} twists={deal} />{/if}
      </svg>
    {/if}
  </div>
  {#if children}<div class="cells">{@render children()}</div>{/if}
</div>

<style>
  .tray {
    --margin: calc(0.6cqmin + 9cqmin / var(--side));
    position: relative;
    inline-size: 100cqmin;
    block-size: 100cqmin;
    border-radius: calc(var(--margin) + 23cqmin / var(--side));
    background: var(--card);
    box-shadow:
      0 0 0 1px var(--edge),
      var(--shadow-card);
    forced-color-adjust: none;
  }
  .sea {
    --margin: calc(0.6cqmin + 22cqmin / var(--side));
    background: #17508f;
  }
  .art,
  .cells {
    position: absolute;
    inset: var(--margin);
  }
  .art {
    contain: size layout;
    isolation: isolate;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg,
  .layer {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    overflow: visible;
  }
  .fading {
    z-index: 1;
    opacity: 0;
    animation: fade var(--brisk);
  }
  .marks {
    z-index: 1;
  }
  @keyframes fade {
    from {
      opacity: 1;
    }
  }
</style>
