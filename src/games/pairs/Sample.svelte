<!-- A small board that fills its parent. Tiles are face down unless they are `up` or `gaps`. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  interface Props {
    side?: number;
    /** Faces, by tile. */
    up: Record<number, number>;
    gaps?: number[];
  }
  let { side = 3, up, gaps = [] }: Props = $props();
</script>

<div class="board" style:--side={side}>
  {#each { length: side * side }, tile}
    <div><Tile face={up[tile] ?? null} cleared={gaps.includes(tile)} /></div>
  {/each}
</div>

<style>
  .board {
    display: grid;
    grid: auto-flow 1fr / repeat(var(--side), 1fr);
    width: 100%;
    height: 100%;
  }
  .board > div {
    position: relative;
  }
</style>
