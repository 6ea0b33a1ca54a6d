<!-- A square board of labelled cells that fills its parent. The game draws inside each cell. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellLabel, gridInput } from './grid.ts';

  interface Props {
    label: string;
    side: number;
    /** What a screen reader says is in a cell. */
    content: (index: number) => string;
    /** Whether a cell is inert to pointer, keyboard and script. */
    inactive: (index: number) => boolean;
    onpick: (index: number) => void;
    cell: Snippet<[number]>;
  }
  let { label, side, content, inactive, onpick, cell }: Props = $props();

  // Derived, so that the input is attached again only when the side really changes.
  const columns = $derived(side);
</script>

<div role="grid" aria-label={label} {@attach gridInput(columns, (index) => onpick(index))}>
  {#each { length: columns }, row}
    <div role="row" aria-rowindex={row + 1}>
      {#each { length: columns }, column}
        {const index = $derived(row * columns + column)}
        <div
          role="gridcell"
          tabindex="-1"
          aria-label={cellLabel(index, columns, content(index))}
          aria-disabled={inactive(index) || undefined}
        >
          {@render cell(index)}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }
  [role='row'] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  [role='gridcell'] {
    position: relative;
    cursor: pointer;
  }
  [aria-disabled] {
    pointer-events: none;
  }
  :focus-visible {
    z-index: 2;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px var(--paper);
  }
</style>
