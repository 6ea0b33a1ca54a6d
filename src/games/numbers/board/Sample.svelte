<!-- A picture of some cells, with pairs pointed out. It fits a size container. -->
<script lang="ts">
  import { COLUMNS, type Cells } from '../model/cells.ts';
  import type { Route } from '../model/route.ts';
  import Path from './Path.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    cells: Cells;
    columns?: number;
    routes?: Pick<Route, 'ends' | 'way'>[];
    /** Slots to point out, besides the ends of the routes. */
    marked?: number[];
    /** How many of the first cells are drawn faintly. */
    faded?: number;
    /** Sizes the cells as if there were at least this many rows. */
    rows?: number;
  }
  let { cells, columns = COLUMNS, routes = [], marked = [], faded = 0, rows = 1 }: Props = $props();

  const slots = $derived([...marked, ...routes.flatMap(({ ends }) => ends)]);
</script>

<div class="crop">
  <div
    class="board"
    dir="ltr"
    style:--columns={columns}
    style:--rows={Math.max(rows, Math.ceil(cells.length / columns))}
  >
    {#each routes as route (route)}<Path {route} {columns} tone="shown" />{/each}
    {#each cells as cell, slot (slot)}
      <div class={{ faded: slot < faded }}>
        <Tile {cell} mark={slots.includes(slot) ? 'hinted' : undefined} />
      </div>
    {/each}
  </div>
</div>

<style>
  /* A path that runs off the side ends here. The padding leaves room for a marked tile's ring. */
  .crop {
    padding: 2px;
    overflow: clip;
  }
  .faded {
    opacity: 0.55;
  }
  .board {
    --cell: min((100cqw - 4px) / var(--columns), (100cqh - 4px) / var(--rows));
    position: relative;
    display: grid;
    grid: auto-flow var(--cell) / repeat(var(--columns), var(--cell));
  }
</style>
