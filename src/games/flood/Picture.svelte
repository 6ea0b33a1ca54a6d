<!-- A still drawing of a board: a few paths, however many cells it has. -->
<script lang="ts">
  import { colourAt, gains, regionOf, sideOf, type Board } from './board.ts';
  import { palette } from './palette.ts';
  import { CELL, stamps, tiles } from './shapes.ts';

  interface Props {
    board: Board;
    /** A colour to recommend: the cells that it would take are ringed. */
    advised?: number | null;
  }
  let { board, advised }: Props = $props();

  const RING = 'm-6.6 0a6.6 6.6 0 1 0 13.2 0 6.6 6.6 0 1 0-13.2 0';

  const side = $derived(sideOf(board));
  const region = $derived(regionOf(board));
  const own = $derived(palette[colourAt(board, 0)]!);
  const shape = $derived(tiles(region, side));
  const unflooded = (colour: number) =>
    [...board].flatMap((digit, cell) =>
      Number(digit) === colour && !region.has(cell) ? cell : [],
    );
</script>

<svg viewBox="0 0 {side * CELL} {side * CELL}" aria-hidden="true" style:--line={0.9 + side / 14}>
  {#each palette as { fill, ink, symbol }, colour (colour)}
    {const cells = $derived(unflooded(colour))}
    <path class="tiles" d={tiles(cells, side)} {fill} stroke={fill} />
    <path class="symbol" d={stamps(cells, side, symbol)} fill={ink} />
  {/each}
  <path class="halo" d={shape} />
  <path class="outline" d={shape} />
  <path class="region" d={shape} fill={own.fill} stroke={own.fill} />
  <path class="symbol" d={stamps([0], side, own.symbol)} fill={own.ink} />
  {#if typeof advised === 'number'}
    <path
      class="rings"
      d={stamps(gains(board)[advised]!, side, RING)}
      stroke={palette[advised]!.ink}
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .tiles {
    stroke-width: 6.6;
  }
  .symbol {
    opacity: 0.72;
  }
  .halo {
    stroke: var(--card);
    stroke-width: calc(7.4px + 2px * var(--line));
  }
  .outline {
    stroke: var(--ink);
    stroke-width: calc(6px + 2px * var(--line));
  }
  .region {
    stroke-width: 6;
  }
  .rings {
    fill: none;
    stroke-width: 1.8;
  }
</style>
