<!-- A corner of a board, with some slots pointed out. It fills the width of a size container. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  let { cells, marked, columns }: { cells: string; marked: number[]; columns: number } = $props();
</script>

<div class="board" style="--columns: {columns}">
  {#each cells as digit, slot (slot)}
    <div><Tile {digit} mark={marked.includes(slot) ? 'hinted' : undefined} /></div>
  {/each}
</div>

<style>
  .board {
    --cell: calc(100cqw / var(--columns));
    display: grid;
    grid: auto-flow var(--cell) / repeat(var(--columns), var(--cell));
  }
</style>
