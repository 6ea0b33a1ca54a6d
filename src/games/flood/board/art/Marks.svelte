<!-- Tunnel mouths and passengers. Each fills its cell, so the colour's symbol moves to a corner. -->
<script lang="ts">
  import { CELL } from '../../../../ui/shapes.ts';
  import { colourAt, regionOf, sideOf, type Board, type Twists } from '../../model/board.ts';
  import { middleOf } from './outline.ts';
  import { DARK, LIGHT, palette } from '../palette.ts';

  let { board, twists }: { board: Board; twists: Twists } = $props();

  const ARCH = 'M-6.9 7.4V1a5.6 5.6 0 0 1 11.2 0v6.4z';
  /** A, B and C, drawn so that no font can move them. */
  const LETTERS = [
    'M-3.6 5l2.3-6.2L1 5M-2.8 3.1h3',
    'M-3 1.8v-3h1.9a1.5 1.5 0 0 1 0 3H-3V5h2.2a1.6 1.6 0 0 0 0-3.2z',
    'M.7-.5a2.7 3.1 0 1 0 0 4.8',
  ];
  const PERSON = 'M-3.3-1.2a2 2 0 1 0 4 0 2 2 0 1 0-4 0M-4.7 5a3.4 3.6 0 0 1 6.8 0 6 6 0 0 1-6.8 0';
  const TICK = 'M-4 1.5l2 2 3.5-4.2';

  const side = $derived(sideOf(board));
  const region = $derived(regionOf(board, twists));

  function middle(cell: number) {
    const { x, y } = middleOf(cell, side);
    return `${x * side * CELL} ${y * side * CELL}`;
  }
</script>

{#snippet cornerSymbol(cell: number)}
  {const { ink, symbol } = $derived(palette[colourAt(board, cell)]!)}
  {#if !region.has(cell)}
    <path class="symbol" d="M0 0{symbol}" fill={ink} transform="translate(5.5 -5.5) scale(0.52)" />
  {/if}
{/snippet}

{#each twists.tunnels ?? [] as mouths, tunnel (tunnel)}
  {#each mouths as cell (cell)}
    <g transform="translate({middle(cell)})">
      <g class={['mark', { held: region.has(cell) }]} stroke={LIGHT}>
        <path d={ARCH} fill={DARK} stroke-width="1" />
        <path d={LETTERS[tunnel]} fill="none" stroke-width="1.25" />
      </g>
      {@render cornerSymbol(cell)}
    </g>
  {/each}
{/each}

{#each twists.passengers ?? [] as cell (cell)}
  {const aboard = $derived(region.has(cell))}
  <g transform="translate({middle(cell)})">
    <g class={['mark', { held: aboard }]} stroke={DARK}>
      <circle cx="-1.3" cy="1.3" r="6.1" fill={aboard ? DARK : LIGHT} stroke-width="1.1" />
      {#if aboard}
        <path d={TICK} fill="none" stroke={LIGHT} stroke-width="1.7" />
      {:else}
        <path d={PERSON} fill={DARK} stroke="none" />
      {/if}
    </g>
    {@render cornerSymbol(cell)}
  </g>
{/each}

<style>
  .mark {
    transition: transform var(--slow) var(--spring);
  }
  /* With the symbol gone, it moves to the middle of its cell. */
  .held {
    transform: translate(1.1px, -1.1px) scale(0.86);
  }
</style>
