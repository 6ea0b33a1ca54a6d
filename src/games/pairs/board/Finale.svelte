<!-- A finished board shows its faces, in a wave that spreads from the tiles of the last turn. -->
<script lang="ts">
  import type { Deal } from '../model/deal.ts';
  import Face from './Face.svelte';

  interface Props {
    deal: Deal;
    last: readonly number[];
    /** Places that stay empty. */
    gaps?: readonly number[];
    moving: boolean;
  }
  let { deal, last, gaps = [], moving }: Props = $props();

  const rowOf = (tile: number) => Math.floor(tile / deal.columns);
  const stepsBetween = (one: number, other: number) =>
    Math.abs(rowOf(one) - rowOf(other)) + Math.abs((one % deal.columns) - (other % deal.columns));

  const steps = $derived(
    deal.tiles.map((_, tile) => Math.min(...last.map((end) => stepsBetween(tile, end)))),
  );
  const furthest = $derived(Math.max(1, ...steps));
</script>

<div class={['finale', { moving }]} aria-hidden="true">
  {#each deal.tiles as face, tile (tile)}
    <div style:--along={steps[tile]! / furthest}>
      {#if face !== null && !last.includes(tile) && !gaps.includes(tile)}<div class="front">
          <Face {face} deck={deal.deck} />
        </div>{/if}
    </div>
  {/each}
</div>

<style>
  .finale {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr);
    pointer-events: none;
  }
  .finale > div {
    position: relative;
  }
  .front {
    position: absolute;
    inset: 4%;
  }
  .moving .front {
    animation: return var(--brisk) var(--spring) calc(var(--brisk) + var(--along) * var(--slow))
      backwards;
  }
  @keyframes return {
    from {
      scale: 0;
    }
  }
</style>
