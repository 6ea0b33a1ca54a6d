<!-- Waves, and the shore that an island's tiles stand on. -->
<script lang="ts">
  import { stamps } from '../../../../ui/shapes.ts';
  import { landOf, sideOf, waterOf, type Board } from '../../model/board.ts';
  import { outline } from './outline.ts';

  let { board }: { board: Board } = $props();

  const WAVE = 'm-4.5 0q1.5 2 3 0 1.5 2 3 0 1.5 2 3 0';

  const side = $derived(sideOf(board));
  /** One cell in five has a wave, each a knight's move from the next. */
  const waves = $derived(
    waterOf(board).filter((cell) => ((cell % side) + 2 * Math.floor(cell / side)) % 5 === 1),
  );
</script>

<path class="waves" d={stamps(waves, side, WAVE)} />
<path class="shore" d={outline(landOf(board), side, -1.25, 6)} />

<style>
  .waves {
    fill: none;
    stroke: #6fa6dd;
    stroke-width: 0.9;
  }
  .shore {
    fill: var(--card);
    stroke: #3379c0;
    stroke-width: 5.5;
    paint-order: stroke;
  }
</style>
