<!-- How many digits of each kind are left, beside the two digits that make the kind. -->
<script lang="ts">
  import { kindCounts, type Cells } from '../model/cells.ts';
  import Tile from './Tile.svelte';

  let { cells }: { cells: Cells } = $props();
</script>

<div class="kinds" dir="ltr" aria-hidden="true">
  {#each kindCounts(cells) as count, index (index)}
    <div class="kind">
      {#each [index + 1, 9 - index] as digit, place (place)}
        <div class="tile"><Tile cell={count > 0 ? `${digit}` : '0'} /></div>
      {/each}
      <span class="count">{count}</span>
    </div>
  {/each}
</div>

<style>
  .kinds {
    --cell: 21px;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  .kind {
    display: flex;
    align-items: center;
  }
  .tile {
    flex: none;
    inline-size: var(--cell);
    block-size: var(--cell);
  }
  .count {
    margin-inline-start: 2px;
    font: var(--font-caption);
    font-size: min(var(--text-xs), 3.4vw);
  }
</style>
