<!--
  A framed board. A move changes only the region, so the tiles are drawn once, and the region
  is laid over them.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stamps, viewBoxOf } from '../../../../ui/shapes.ts';
  import { colourAt, gains, sideOf, WATER, type Board, type Twists } from '../../model/board.ts';
  import { palette } from '../palette.ts';
  import Marks from './Marks.svelte';
  import { circle } from './outline.ts';
  import Region from './Region.svelte';
  import { soloRegion, type RegionArt } from './region-art.ts';
  import Sea from './Sea.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    board: Board;
    /** The twists, and the board as it was dealt where `board` will change. */
    deal?: Twists & { board?: Board };
    /** One for each player. Left out, the one region that `board` has. */
    regions?: readonly RegionArt[];
    /** A colour to recommend: the cells that it would take are ringed. */
    advised?: number | null;
    /** Laid exactly over the cells. */
    children?: Snippet;
  }
  let { board, deal = {}, regions, advised, children }: Props = $props();

  const dealt = $derived(deal.board ?? board);
  const sea = $derived(dealt.includes(WATER));
  const side = $derived(sideOf(board));
  const viewBox = $derived(viewBoxOf(side));

  const ringed = $derived(typeof advised === 'number' ? gains(board, deal)[advised]! : []);
</script>

<div class={['tray', { sea }]} style:--side={side} dir="ltr">
  <div class="art" aria-hidden="true">
    <svg {viewBox}>
      {#if sea}<Sea board={dealt} />{/if}
      <Tiles board={dealt} twists={deal} />
    </svg>
    {#key dealt}
      {#each regions ?? [soloRegion(board, deal)] as region, player (player)}
        <Region {region} {side} />
      {/each}
    {/key}
    {#if ringed.length || deal.tunnels || deal.passengers}
      <svg class="marks" {viewBox}>
        {#if ringed.length}
          {const { ink } = $derived(palette[colourAt(board, ringed[0]!)]!)}
          <path d={stamps(ringed, side, circle(7))} fill="none" stroke={ink} stroke-width="1.7" />
        {/if}
        <Marks {board} twists={deal} />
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
  svg {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    overflow: visible;
  }
  .marks {
    z-index: 1;
  }
</style>
