<!--
  One drawing of a region, outlined. As it washes outward from each spring and each flooded tunnel,
  the cells that it took foam for a moment.
-->
<script lang="ts">
  import { stamps, viewBoxOf } from '../../../../ui/shapes.ts';
  import { LIGHT, palette } from '../palette.ts';
  import { circle, middleOf, tiles } from './outline.ts';
  import type { RegionArt } from './region-art.ts';

  interface Props {
    region: RegionArt;
    taken: readonly number[];
    side: number;
    motion: 'washing' | 'fading' | null;
  }
  let { region, taken, side, motion }: Props = $props();

  /** Three strokes across a cell, from its middle. */
  const STRIPES = 'm-6 6l12-12m-12 5l5-5m2 12l5-5';

  const { cells, colour, springs, exits = [], ringed, striped, won } = $derived(region);
  const { fill, ink, symbol } = $derived(palette[colour]!);
  const viewBox = $derived(viewBoxOf(side));
  const strokeWidth = $derived(0.95 + side / 12);
  const shape = $derived(tiles(cells, side));
  const symbols = $derived(stamps(won ? [...cells] : springs, side, symbol));
  const rings = $derived(ringed ? stamps(springs, side, circle(6.8)) : '');
  const stripes = $derived(
    striped
      ? stamps(
          [...cells].filter((cell) => !springs.includes(cell)),
          side,
          STRIPES,
        )
      : '',
  );
  const foam = $derived(tiles(taken, side));
  const sources = $derived([...springs, ...exits].map((cell) => middleOf(cell, side)));

  /** How far the wash has to go from the nearest source, in board widths. */
  const reach = $derived.by(() => {
    const distances = [...cells].map((cell) => {
      const { x, y } = middleOf(cell, side);
      return Math.min(...sources.map((source) => Math.hypot(x - source.x, y - source.y)));
    });
    return Math.max(...distances) + 0.9 / side;
  });
</script>

{#each sources as { x, y }, index (index)}
  <div class={motion} style="--from: {x * 100}% {y * 100}%; --reach: {reach}">
    <svg {viewBox}>
      <path d={shape} fill="none" stroke="var(--card)" stroke-width={strokeWidth + 1.2} />
      <path d={shape} {fill} stroke="var(--ink)" stroke-width={strokeWidth} />
      <path class="symbol" d={symbols} fill={ink} fill-opacity={won ? 0.22 : 0.8} />
      {#if stripes}<path d={stripes} stroke={ink} stroke-opacity="0.5" stroke-width="1.3" />{/if}
      {#if rings}<path d={rings} fill="none" stroke={ink} stroke-width="1" />{/if}
    </svg>
    {#if foam}<svg class="foam" {viewBox}><path d={foam} fill={LIGHT} /></svg>{/if}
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
  .foam {
    opacity: 0;
  }
  /* Both end together, since an animation costs main-thread frames as it ends. */
  .washing {
    --wash: calc(var(--move) * (0.8 + var(--reach) / 4));
    z-index: 1;
    animation: wash var(--wash) cubic-bezier(0.2, 0.5, 0.3, 1);
  }
  .washing .foam {
    animation: foam var(--wash) ease-in;
  }
  .fading {
    z-index: 1;
    opacity: 0;
    animation: fade var(--brisk);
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
  @keyframes fade {
    from {
      opacity: 1;
    }
  }
</style>
