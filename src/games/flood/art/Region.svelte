<!--
  The player's region, outlined, over the tiles that it has taken in. After a move it washes outward
  from each spring and each flooded tunnel, and the cells that it took foam for a moment.
-->
<script lang="ts">
  import { stamps, viewBoxOf } from '../../../ui/shapes.ts';
  import {
    isFlooded,
    ownColour,
    regionOf,
    sideOf,
    springsOf,
    type Board,
    type Twists,
  } from '../board.ts';
  import { LIGHT, palette } from '../palette.ts';
  import { circle, middleOf, tiles } from './outline.ts';

  interface Props {
    board: Board;
    twists: Twists;
    /** The board that it washes over. Left out, it stands still. */
    over?: Board;
  }
  let { board, twists, over }: Props = $props();

  const side = $derived(sideOf(board));
  const viewBox = $derived(viewBoxOf(side));
  const cells = $derived([...regionOf(board, twists)]);
  const springs = $derived(springsOf(board, twists));
  const { fill, ink, symbol } = $derived(palette[ownColour(board, twists)]!);
  const shape = $derived(tiles(cells, side));
  const strokeWidth = $derived(0.95 + side / 12);

  /** The springs, and the far mouth of each tunnel that the region runs through. */
  const sources = $derived.by(() => {
    const exits = (twists.tunnels ?? [])
      .filter((mouths) => mouths.every((mouth) => cells.includes(mouth)))
      .map((mouths) => cells.findLast((cell) => mouths.includes(cell))!);
    return [...springs, ...exits].map((cell) => middleOf(cell, side));
  });

  /** How far the wash has to go from the nearest source, in board widths. */
  const reach = $derived.by(() => {
    const distances = cells.map((cell) => {
      const { x, y } = middleOf(cell, side);
      return Math.min(...sources.map((source) => Math.hypot(x - source.x, y - source.y)));
    });
    return Math.max(...distances) + 0.9 / side;
  });

  function takenSince(before: Board) {
    const held = regionOf(before, twists);
    return cells.filter((cell) => !held.has(cell));
  }
</script>

{#each over ? sources : sources.slice(0, 1) as { x, y }, index (index)}
  <div class={{ washing: over }} style="--from: {x * 100}% {y * 100}%; --reach: {reach}">
    <svg {viewBox}>
      <path d={shape} fill="none" stroke="var(--card)" stroke-width={strokeWidth + 1.2} />
      <path d={shape} {fill} stroke="var(--ink)" stroke-width={strokeWidth} />
      {#if isFlooded(board, twists)}
        <path class="symbol" d={stamps(cells, side, symbol)} fill={ink} fill-opacity="0.22" />
      {:else}
        <path class="symbol" d={stamps(springs, side, symbol)} fill={ink} fill-opacity="0.8" />
      {/if}
      {#if twists.springs || springs[0] !== 0}
        <path d={stamps(springs, side, circle(6.8))} fill="none" stroke={ink} stroke-width="1" />
      {/if}
    </svg>
    {#if over}
      <svg class="foam" {viewBox}><path d={tiles(takenSince(over), side)} fill={LIGHT} /></svg>
    {/if}
  </div>
{/each}

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    overflow: visible;
  }
  /* Its own layer, so that it is painted once and not for each frame of the wash. */
  svg {
    will-change: transform;
  }
  /* Both end together, since an animation costs main-thread frames as it ends. */
  .washing {
    --wash: calc(var(--brisk) * (1.6 + var(--reach)));
    animation: wash var(--wash) cubic-bezier(0.2, 0.5, 0.3, 1);
  }
  .foam {
    opacity: 0;
    animation: foam var(--wash) ease-in;
  }
  @keyframes wash {
    from {
      clip-path: circle(3% at var(--from));
    }
    to {
      clip-path: circle(calc(100% * var(--reach)) at var(--from));
    }
  }
  @keyframes foam {
    from {
      opacity: 0.6;
    }
  }
</style>
