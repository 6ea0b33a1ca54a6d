<!-- A picture of some cells, with pairs pointed out. It fits a size container. -->
<script lang="ts">
  import { COLUMNS, type Cells } from '../cells.ts';
  import type { Route } from '../route.ts';
  import Path from './Path.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    cells: Cells;
    columns?: number;
    routes?: Pick<Route, 'ends' | 'way'>[];
    /** Slots to point out, besides the ends of the routes. */
    marked?: number[];
  }
  let { cells, columns = COLUMNS, routes = [], marked = [] }: Props = $props();

  const slots = $derived([...marked, ...routes.flatMap(({ ends }) => ends)]);
</script>

<div
  class="board"
  dir="ltr"
  style:--columns={columns}
  style:--rows={Math.ceil(cells.length / columns) || 1}
>
  {#each routes as route (route)}<Path {route} {columns} tone="shown" />{/each}
  {#each cells as cell, slot (slot)}
    <div><Tile {cell} mark={slots.includes(slot) ? 'hinted' : undefined} /></div>
  {/each}
</div>

<style>
  .board {
    --cell: min(100cqw / var(--columns), 100cqh / var(--rows));
    position: relative;
    display: grid;
    grid: auto-flow var(--cell) / repeat(var(--columns), var(--cell));
    overflow: clip;
    overflow-clip-margin: var(--space-1);
  }
</style>
