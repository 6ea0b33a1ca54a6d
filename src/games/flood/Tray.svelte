<!-- A framed board. Each new position spreads over the last one from the region's corner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { regionOf, sideOf, type Board } from './board.ts';
  import Picture from './Picture.svelte';

  interface Props {
    board: Board;
    advised?: number | null;
    /** Laid over the cells. */
    children?: Snippet;
  }
  let { board, advised, children }: Props = $props();

  // The position before stays underneath, to be spread over.
  let shown: Board[] = [];
  const layers = $derived.by(() => {
    if (board !== shown.at(-1)) shown = [...shown.slice(-1), board];
    return shown;
  });
  const side = $derived(sideOf(board));
  /** How far the region extends from the corner, in board widths. */
  const reach = $derived(
    Math.max(
      ...[...regionOf(board)].map((cell) => Math.hypot((cell % side) + 1, cell / side + 1)),
    ) / side,
  );
</script>

<div class="tray" style:--side={side} style:--reach={reach}>
  {#each layers as layer (layer)}
    <div class="layer"><Picture board={layer} advised={layer === board ? advised : null} /></div>
  {/each}
  <section>{@render children?.()}</section>
</div>

<style>
  .tray {
    --rim: calc(0.5cqmin + 8cqmin / var(--side));
    --corner: calc(var(--rim) + 16cqmin / var(--side));
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: 1.5px solid var(--outline);
    border-radius: calc(var(--corner) + 1.5px);
    forced-color-adjust: none;
  }
  .layer,
  section {
    position: absolute;
    inset: 0;
    padding: var(--rim);
  }
  .layer {
    border-radius: var(--corner);
    background: var(--card);
  }
  /* Drawn once, and not again for each frame of the spread. */
  .layer > :global(svg) {
    will-change: transform;
  }
  .layer + .layer {
    animation: spread calc(0.22s + 0.18s * var(--reach)) cubic-bezier(0.2, 0.5, 0.5, 1);
  }
  @keyframes spread {
    from {
      clip-path: circle(4% at 0 0);
    }
    to {
      clip-path: circle(calc(4% + 100% * var(--reach)) at 0 0);
    }
  }
</style>
