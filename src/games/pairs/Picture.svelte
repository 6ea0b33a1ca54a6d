<!--
  A board that fills its parent. The backs are one drawing that never changes. Only a tile that is
  turned, or has just been, is an element of its own, in a gap.
-->
<script lang="ts">
  import { stamps, viewBoxOf } from '../../ui/shapes.ts';
  import Tile from './Tile.svelte';

  interface Props {
    side?: number;
    /** The faces of the tiles that stand apart from the drawing. Null for one that has turned back. */
    faces: Record<number, number | null>;
    gaps?: readonly number[];
    mismatch?: boolean;
  }
  let { side = 3, faces, gaps = [], mismatch = false }: Props = $props();

  const GROUND = 'm-10-10h20v20h-20z';
  const TILE = 'm-6.2-9.2h12.4q3 0 3 3v12.4q0 3-3 3h-12.4q-3 0-3-3v-12.4q0-3 3-3';
  const MOTIF = 'm-9.2 0h6.5a2.7 2.7 0 0 1 5.4 0h6.5m-11.9 0a2.7 2.7 0 0 0 5.4 0';

  const columns = $derived(side);
  const all = $derived([...Array(columns * columns).keys()]);
  const apart = $derived(Object.keys(faces).map(Number));
  const empty = $derived([...gaps, ...apart]);
</script>

{#snippet backs(tiles: number[], across: number)}
  <svg viewBox={viewBoxOf(across)}>
    <path class="back" d={stamps(tiles, across, TILE)} />
    <path class="motif" d={stamps(tiles, across, MOTIF)} />
  </svg>
{/snippet}

<div aria-hidden="true" style="--side: {columns}">
  {@render backs(all, columns)}
  <svg viewBox={viewBoxOf(columns)}>
    <path class="ground" d={stamps(empty, columns, GROUND)} />
    <path class="gap" d={stamps(empty, columns, TILE)} />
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
    inset: 0;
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
    stroke-width: 1.25;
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
