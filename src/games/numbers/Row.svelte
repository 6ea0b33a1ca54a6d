<!-- One row of the board. It derives its own part of the state, so other rows are not redrawn. -->
<script lang="ts">
  import { cellLabel } from '../../ui/grid.ts';
  import { CLEARED, COLUMNS, rowAt, rowOf, type Cells, type Pair } from './cells.ts';
  import Tile from './Tile.svelte';

  interface Props {
    cells: Cells;
    row: number;
    selected: number | null;
    hinted: Pair | null;
  }
  let { cells, row, selected, hinted }: Props = $props();

  const digits = $derived(rowAt(cells, row));
  const selectedHere = $derived(selected !== null && rowOf(selected) === row ? selected : null);
  const hintedHere = $derived(hinted?.some((slot) => rowOf(slot) === row) ? hinted : null);
</script>

<div role="row" aria-rowindex={row + 1}>
  {#each digits as digit, column (column)}
    {const slot = $derived(row * COLUMNS + column)}
    {const isHinted = $derived(hintedHere?.includes(slot))}
    <div
      role="gridcell"
      tabindex="-1"
      aria-label={cellLabel(slot, COLUMNS, digit === CLEARED ? 'cleared' : digit)}
      aria-disabled={digit === CLEARED || undefined}
      aria-selected={slot === selectedHere || undefined}
      aria-current={isHinted || undefined}
    >
      <Tile {digit} mark={slot === selectedHere ? 'selected' : isHinted ? 'hinted' : undefined} />
    </div>
  {/each}
</div>

<style>
  [role='row'] {
    display: flex;
    height: var(--cell);
    contain: size layout;
  }
  [role='gridcell'] {
    flex: none;
    width: var(--cell);
    height: var(--cell);
    border-radius: 24%;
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
