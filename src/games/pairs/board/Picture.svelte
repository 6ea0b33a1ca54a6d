<!--
  A board, as large as its size container allows. Only a tile that is turned, or has just been, is an
  element of its own, so a move has little to paint.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Deck } from '../model/deal.ts';
  import Backs from './Backs.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    columns?: number;
    rows?: number;
    deck?: Deck;
    holes?: readonly number[];
    /** The tiles that get an element of their own, with their faces. Null once turned back. */
    faces?: Record<number, number | null>;
    /** Cleared places. One that is in `faces` too is on its way to `pile`. */
    gaps?: readonly number[];
    eyed?: readonly number[];
    mismatch?: boolean;
    pile?: Element;
    /** Whether a tile that is added to `faces` is animated as it turns. */
    moving?: boolean;
    /** Laid over the board. */
    children?: Snippet;
  }
  let {
    columns = 3,
    rows = columns,
    deck = 'signs',
    holes = [],
    faces = {},
    gaps = [],
    eyed = [],
    mismatch = false,
    pile,
    moving = false,
    children,
  }: Props = $props();

  const places = $derived(
    [...Array(columns * rows).keys()].filter((tile) => !holes.includes(tile)),
  );
  const apart = $derived(Object.keys(faces).map(Number));
  /** A tile that stands apart covers its back, so this drawing changes only with a match. */
  const down = $derived(places.filter((tile) => !gaps.includes(tile)));
</script>

<div class="board" dir="ltr" style="--columns: {columns}; --rows: {rows}">
  <div class="picture" aria-hidden="true">
    <Backs {columns} {rows} {down} {eyed} {gaps} />
    {#each apart as tile (tile)}
      {const face = $derived(faces[tile] ?? null)}
      {const cleared = $derived(gaps.includes(tile))}
      <Tile
        row={Math.floor(tile / columns)}
        column={tile % columns}
        {face}
        {deck}
        {cleared}
        eyed={eyed.includes(tile)}
        missed={mismatch && face !== null && !cleared}
        {pile}
        {moving}
      />
    {/each}
  </div>
  {@render children?.()}
</div>

<style>
  .board {
    --cell: min(100cqw / var(--columns), 100cqh / var(--rows), 180px);
    position: relative;
    inline-size: calc(var(--cell) * var(--columns));
    block-size: calc(var(--cell) * var(--rows));
  }
  .picture {
    position: absolute;
    inset: 0;
    contain: size layout;
    /* WebKit lets a side that is edge-on take taps far beyond its own tile. */
    pointer-events: none;
  }
</style>
