<!-- The front of a tile: a route sign with its number, or a picture. It fills its positioned parent. -->
<script lang="ts" module>
  import { colourOf, digitOf, type Colour } from '../model/faces.ts';

  /** Shapes on a 24×24 grid, each with room for a digit. Colours that look alike have the least alike. */
  const signs: Record<Colour, { fill: string; pale?: boolean; shape: string; drop?: number }> = {
    maroon: { fill: '#7a1a2b', shape: 'M5.5 5.5h13v13h-13z' },
    red: {
      fill: '#dc2a24',
      shape: 'M12 20.5 4.7 13A4.9 4.9 0 0 1 12 6.3a4.9 4.9 0 0 1 7.3 6.7z',
    },
    orange: { fill: '#fb9218', pale: true, shape: 'M12 4.2a7.8 7.8 0 1 0 .01 0z' },
    yellow: {
      fill: '#fcd400',
      pale: true,
      shape: 'M12 3l3.2 5.2 5.9 1.4-4 4.7.5 6-5.6-2.3-5.6 2.3.5-6-4-4.7 5.9-1.4z',
      drop: 0.7,
    },
    green: { fill: '#0c7a35', shape: 'M12 3.7 20.7 19.3H3.3z', drop: 2.2 },
    purple: {
      fill: '#8b34c4',
      shape: 'M12 3q6.8 6.3 6.8 11a6.8 6.5 0 0 1-13.6 0Q5.2 9.3 12 3z',
      drop: 1.4,
    },
    lime: { fill: '#9be02a', pale: true, shape: 'M4 6.3h11.5L21 12l-5.5 5.7H4L6.5 12z' },
    blue: { fill: '#1a5cd8', shape: 'M12 3l9 9-9 9-9-9z' },
    gray: { fill: '#9b9ea6', pale: true, shape: 'M8.5 4h7v4.5H20v7h-4.5V20h-7v-4.5H4v-7h4.5z' },
    white: { fill: '#ffffff', pale: true, shape: 'M5 4.5h14L15.7 12l3.3 7.5H5L8.3 12z' },
  };
</script>

<script lang="ts">
  import type { Deck } from '../model/deal.ts';
  import Art from './Art.svelte';
  import { pictures } from './art/travel.ts';

  let { face, deck }: { face: number; deck: Deck } = $props();

  const sign = $derived(signs[colourOf(face)]);
</script>

<div>
  {#if deck === 'signs'}
    <svg
      class={{ pale: sign.pale }}
      viewBox="0 0 24 24"
      style="--fill: {sign.fill}; --drop: {sign.drop ?? 0}px"
    >
      <path class="symbol" d={sign.shape} />
      <text x="12" y="15.7">{digitOf(face)}</text>
    </svg>
  {:else}
    <Art drawing={pictures[face]!} />
  {/if}
</div>

<style>
  div,
  div::after,
  svg {
    position: absolute;
    inset: 0;
    border-radius: 16%;
  }
  div {
    container-type: size;
    forced-color-adjust: none;
  }
  /* A lip, and the edge that white needs on the light page, and maroon on the dark one. */
  div::after {
    content: '';
    box-shadow:
      inset 0 -4cqmin 0 #0003,
      inset 0 0 0 1px color-mix(in srgb, var(--ink), transparent 76%);
  }
  svg {
    --print: #fffdf8;
    inline-size: 100%;
    block-size: 100%;
    background: var(--fill);
  }
  path {
    fill: #fffdf8;
    stroke: var(--print);
    stroke-width: 0.8;
    stroke-linejoin: round;
    transform: translateY(-0.4px);
  }
  text {
    fill: #232640;
    font: var(--bold) 11px var(--sign);
    text-anchor: middle;
    transform: translateY(calc(var(--drop) - 0.5px));
  }
  .pale {
    --print: #232640;
  }
  /* A small tile has no room for a digit inside the shape, so the digit leads. */
  @container (width < 36px) {
    path {
      transform: translate(11.5px, 10.5px) scale(0.52);
      fill: var(--print);
    }
    text {
      fill: var(--print);
      transform: translate(-10px, -9px) scale(1.45);
    }
  }
  @media (forced-colors: none) {
    :global([data-symbols='off']) text {
      fill: var(--print);
      transform: translate(-8.4px, -9px) scale(1.7);
    }
  }
</style>
