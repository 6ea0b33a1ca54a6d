<!--
  A board that fills its parent. The backs are one drawing that never changes. Only a tile that is
  turned, or has just been, is an element of its own, in a gap.
-->
<script lang="ts">
  import Tile from './Tile.svelte';

  interface Props {
    side?: number;
    /** The faces of the tiles that stand apart from the drawing. Null for one that has turned back. */
    faces: Record<number, number | null>;
    gaps?: readonly number[];
    mismatch?: boolean;
  }
  let { side = 3, faces, gaps = [], mismatch = false }: Props = $props();

  /** Paths from the corner of a cell that is 26 units wide. */
  const CELL = 'h26v26h-26z';
  const TILE = 'm5 1h16q4 0 4 4v16q0 4-4 4h-16q-4 0-4-4v-16q0-4 4-4';
  const MOTIF = 'm1 13h8.5a3.5 3.5 0 0 1 7 0h8.5m-15.5 0a3.5 3.5 0 0 0 7 0';

  const columns = $derived(side);
  const all = $derived([...Array(columns * columns).keys()]);
  const apart = $derived(Object.keys(faces).map(Number));
  const empty = $derived([...gaps, ...apart]);

  const stamps = (tiles: number[], path: string) =>
    tiles
      .map((tile) => `M${(tile % columns) * 26} ${Math.floor(tile / columns) * 26}${path}`)
      .join('');
</script>

{#snippet backs(tiles: number[], across: number)}
  <svg viewBox="0 0 {across * 26} {across * 26}">
    <path class="back" d={stamps(tiles, TILE)} />
    <path class="motif" d={stamps(tiles, MOTIF)} />
  </svg>
{/snippet}

<div aria-hidden="true" style="--side: {columns}">
  {@render backs(all, columns)}
  <svg viewBox="0 0 {columns * 26} {columns * 26}">
    <path class="ground" d={stamps(empty, CELL)} />
    <path class="gap" d={stamps(empty, TILE)} />
  </svg>
  {#each apart as tile (tile)}
    {const face = $derived(faces[tile] ?? null)}
    {const cleared = $derived(gaps.includes(tile))}
    <Tile
      row={Math.floor(tile / columns)}
      column={tile % columns}
      {face}
      {cleared}
      missed={mismatch && face !== null && !cleared}
    >
      {@render backs([0], 1)}
    </Tile>
  {/each}
</div>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  div {
    position: relative;
    width: 100%;
    height: 100%;
    fill: none;
    contain: size layout;
    /* WebKit lets a side that is edge-on take taps far beyond its own tile. */
    pointer-events: none;
  }
  .back {
    fill: color-mix(in srgb, #2b2745, #8079ad calc(var(--lift) * 0.6));
  }
  .motif {
    stroke: var(--livery, #8d74cc);
    stroke-width: 1.6;
  }
  .ground {
    fill: var(--ground, var(--paper));
  }
  .gap {
    stroke: var(--edge);
    vector-effect: non-scaling-stroke;
  }
  @media (forced-colors: active) {
    .back,
    .ground {
      fill: Canvas;
    }
    .back,
    .motif {
      stroke: CanvasText;
    }
    .gap {
      stroke: none;
    }
  }
</style>
