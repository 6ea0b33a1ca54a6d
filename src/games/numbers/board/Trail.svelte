<!--
  What a move leaves for a moment, where its digits were: the path between a pair, each digit going
  dark and sinking to a dot, and a flash along a row that goes. At rest it shows nothing.
-->
<script lang="ts">
  import { columnOf, isGem, rowOf } from '../model/cells.ts';
  import type { Puzzle } from '../model/puzzle.ts';
  import { routeOf } from '../model/route.ts';
  import type { Change } from '../model/state.ts';
  import Path from './Path.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    before: Puzzle;
    change: Change & { type: 'pair' | 'fifth' };
    /** The slots that were in view. */
    slots: readonly number[];
    /** Lettered on each row that goes. */
    reward: string;
    /** The columns that the board leaves out on each side. */
    margin: number;
  }
  let { before, change, slots, reward, margin }: Props = $props();

  const route = $derived(
    change.type === 'pair' && routeOf(before.cells, change.slots, before.diagonals),
  );
</script>

{#each change.rows as row (row)}
  <div class="row" style:--x={margin} style:--y={row}></div>
  <b style:--x={margin} style:--y={row}>{reward}</b>
{/each}
{#if route}<Path {route} tone="clearing" />{/if}
{#each slots as slot (slot)}
  {const gem = $derived(isGem(before.cells, slot))}
  <div class={['ghost', { gem }]} style:--x={columnOf(slot)} style:--y={rowOf(slot)}>
    <Tile cell={before.cells[slot]!} />
    {#if !gem}<div class="dark"></div>{/if}
  </div>
{/each}

<style>
  .ghost,
  .row,
  b {
    position: absolute;
    inset-block-start: calc(var(--y) * var(--cell));
    inset-inline-start: calc(var(--x) * var(--cell));
    inline-size: 100%;
    block-size: var(--cell);
    opacity: 0;
  }
  .ghost {
    inline-size: var(--cell);
    animation: sink var(--move) ease-in-out;
  }
  .dark {
    position: absolute;
    inset: 4%;
    border-radius: var(--corner, 24%);
    background: #3b3a40;
    animation: darken var(--quick);
  }
  :global([data-theme='dark']) .dark {
    background: #000;
  }
  .gem {
    animation: collect calc(1.5 * var(--slow)) var(--ease);
  }
  .row {
    border-radius: var(--radius-s);
    background: color-mix(in srgb, var(--gold) 45%, transparent);
    animation: close var(--slow) ease-in;
  }
  b {
    z-index: 1;
    color: var(--accent-ink);
    font: var(--bold) calc(var(--cell) * 0.6) / var(--cell) var(--sign);
    text-align: center;
    -webkit-text-stroke: 0.2em var(--card);
    paint-order: stroke;
    animation: collect calc(1.5 * var(--slow)) var(--ease);
  }
  @keyframes darken {
    from {
      opacity: 0;
    }
  }
  @keyframes sink {
    from,
    30% {
      opacity: 1;
      scale: 1;
    }
    85% {
      opacity: 1;
    }
    85%,
    to {
      scale: 0.18;
    }
  }
  @keyframes collect {
    from,
    50% {
      opacity: 1;
    }
    to {
      translate: 0 -110%;
      scale: 1.35;
    }
  }
  @keyframes close {
    from,
    55% {
      opacity: 1;
      scale: 1;
    }
    80%,
    to {
      opacity: 0;
      scale: 1 0.2;
    }
  }
</style>
