<!-- One row of the board. It derives its own part of the state, so other rows are not redrawn. -->
<script lang="ts">
  import { cellLabel } from '../../../ui/grid.ts';
  import { CLEARED, COLUMNS, rowAt, rowOf, type Cells, type Pair } from '../model/cells.ts';
  import { contentOf } from './content.ts';
  import type { Mark } from './marks.ts';
  import Tile from './Tile.svelte';

  interface Props {
    cells: Cells;
    row: number;
    marks: Map<number, Mark>;
    hinted?: Pair;
    /** No digit can be picked. */
    locked: boolean;
    /** The columns left out on each side. */
    margin: number;
  }
  let { cells, row, marks, hinted, locked, margin }: Props = $props();

  const own = $derived(rowAt(cells, row));
  const marksHere = $derived([...marks.keys()].some((slot) => rowOf(slot) === row) ? marks : null);
</script>

<div role="row" aria-rowindex={row + 1}>
  {#each own as cell, column (column)}
    {const slot = $derived(row * COLUMNS + column)}
    {const mark = $derived(marksHere?.get(slot))}
    {const label = $derived(cellLabel(slot, COLUMNS, contentOf(cell, 0)))}
    {#if column < margin || column >= COLUMNS - margin}<div></div>{:else}
      <div
        role="gridcell"
        tabindex="-1"
        aria-label={label}
        aria-disabled={cell === CLEARED || locked || undefined}
        aria-selected={mark === 'selected' || undefined}
        aria-current={(mark && hinted?.includes(slot)) || undefined}
      >
        <Tile {cell} {mark} />
      </div>{/if}
  {/each}
</div>

<style>
  [role='row'] {
    display: flex;
    block-size: var(--cell);
    contain: size layout;
  }
  [role='gridcell'] {
    flex: none;
    inline-size: var(--cell);
    block-size: var(--cell);
    border-radius: var(--radius-s);
    scroll-margin: calc(var(--cell) / 2);
    cursor: pointer;
  }
  [aria-disabled] {
    pointer-events: none;
  }
  :focus-visible {
    position: relative;
    z-index: 1;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px var(--paper);
  }
</style>
