<!--
  A framed board. A move changes only the region, so the tiles are drawn once, as a few paths, and
  each new region spreads over the last one from its corner.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stamps, viewBoxOf } from '../../ui/shapes.ts';
  import { colourAt, gains, regionOf, sideOf, type Board } from './board.ts';
  import { palette } from './palette.ts';
  import Region from './Region.svelte';
  import { tiles } from './tiles.ts';

  interface Props {
    board: Board;
    /** The board as it was dealt, where `board` will change. */
    start?: Board;
    /** A colour to recommend: the cells that it would take are ringed. */
    advised?: number | null;
    /** Laid over the cells. */
    children?: Snippet;
  }
  let { board, start, advised, children }: Props = $props();

  const RING = 'm-6.6 0a6.6 6.6 0 1 0 13.2 0 6.6 6.6 0 1 0-13.2 0';

  const dealt = $derived(start ?? board);
  const side = $derived(sideOf(board));
  const viewBox = $derived(viewBoxOf(side));
  const region = $derived(regionOf(board));
  const cellsOf = (colour: number) =>
    [...dealt].flatMap((_, cell) => (colourAt(dealt, cell) === colour ? cell : []));

  let shown: Board[] = [];
  const layers = $derived.by(() => {
    const last = shown.at(-1);
    if (board !== last) shown = last?.length === board.length ? [last, board] : [board];
    return shown;
  });
  /** After an undo the new region cannot cover the last, which fades instead. */
  const receding = $derived([...regionOf(layers[0]!)].some((cell) => !region.has(cell)));
  /** How far the region extends from the corner, in board widths. */
  const reach = $derived(
    Math.max(...[...region].map((cell) => Math.hypot((cell % side) + 1, cell / side + 1))) / side,
  );
</script>

<div class="tray" style="--side: {side}">
  <div class={['art', { receding }]} aria-hidden="true">
    <svg {viewBox}>
      {#each palette as { fill, ink, symbol }, colour (colour)}
        {const cells = $derived(cellsOf(colour))}
        <path d={tiles(new Set(cells), side)} {fill} stroke={fill} stroke-width="6.6" />
        <path class="symbol" d={stamps(cells, side, symbol)} fill={ink} />
      {/each}
    </svg>
    {#each layers as layer (layer)}
      <div style={layer === board ? `--reach: ${reach}` : undefined}>
        <svg {viewBox}><Region board={layer} /></svg>
      </div>
    {/each}
    {#if typeof advised === 'number'}
      <svg {viewBox} fill="none" stroke={palette[advised]!.ink} stroke-width="1.8">
        <path d={stamps(gains(board)[advised]!, side, RING)} />
      </svg>
    {/if}
  </div>
  {@render children?.()}
</div>

<style>
  .tray {
    --rim: calc(0.5cqmin + 8cqmin / var(--side));
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: 1.5px solid var(--outline);
    border-radius: calc(var(--rim) + 16cqmin / var(--side) + 1.5px);
    background: var(--card);
    forced-color-adjust: none;
  }
  .art,
  .art > div {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
  svg {
    position: absolute;
    inset: var(--rim);
    width: calc(100% - 2 * var(--rim));
    height: calc(100% - 2 * var(--rim));
    overflow: visible;
    stroke-linejoin: round;
  }
  svg :global(.symbol) {
    fill-opacity: 0.72;
  }
  /* Drawn once, and not again for each frame of the spread. */
  .art > div > svg {
    will-change: transform;
  }
  .art:not(.receding) > div + div {
    animation: spread calc(0.22s + 0.18s * var(--reach)) cubic-bezier(0.2, 0.5, 0.5, 1);
  }
  .receding > div:first-of-type {
    z-index: 1;
    opacity: 0;
    animation: recede 0.2s;
  }
  @keyframes spread {
    from {
      clip-path: circle(4% at 0 0);
    }
    to {
      clip-path: circle(calc(4% + 100% * var(--reach)) at 0 0);
    }
  }
  @keyframes recede {
    from {
      opacity: 1;
    }
  }
</style>
